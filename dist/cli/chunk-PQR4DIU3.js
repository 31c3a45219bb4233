#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function e(t){return t.toLowerCase().replace(/(?:\.git)?[/\\]*$/,"").split(/[/:\\]/).slice(-2).join("/")}export{e as a};
