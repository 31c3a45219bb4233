#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-MJVBNOMS.js";import{b as a}from"./chunk-HCDC5BSA.js";import"./chunk-MBMGNUIF.js";import"./chunk-73XZCFSF.js";import"./chunk-6ZZMCGRZ.js";import"./chunk-BUMIY6DQ.js";import{c as r}from"./chunk-EGLH3TGI.js";import"./chunk-FZKLXDOO.js";import"./chunk-2LLJJCNX.js";import"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";async function u({cwd:i,source:o,session:m}){let[t,{resume:p}]=await Promise.all([r(i),import("./resume-PMTOEPFD.js")]),{text:s,hasNews:c}=await p(t);o==="compact"&&await a(t,m,"asked-for-handoff","");let e=[o==="compact"?`Your context was just compacted. ${n}`:"",c?s:""].filter(Boolean);return e.length>0?{wish:"inform",text:e.join(`

`)}:void 0}export{u as onStart};
