#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var t=["decision","action","insight","summary"];export{t as a};
