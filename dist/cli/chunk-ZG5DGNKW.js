#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var t="pushproof:report",p="pushproof:summary",r="pushproof:handoff",s="pushproof:protocol",R="github-actions[bot]",n=o=>`<!-- ${o} -->`;export{t as a,p as b,r as c,s as d,R as e,n as f};
