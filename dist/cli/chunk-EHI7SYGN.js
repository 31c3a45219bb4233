#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var t="pushproof:handoff",p="pushproof:protocol";var r=o=>`<!-- ${o} -->`;export{t as a,p as b,r as c};
