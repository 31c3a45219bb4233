#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function s({text:e,isRefusal:r}){(r?process.stderr:process.stdout).write(e),process.exitCode=r?1:0}export{s as a};
