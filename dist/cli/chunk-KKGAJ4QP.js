#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,b as n}from"./chunk-3ZGQHEXQ.js";import{a as i,c as r}from"./chunk-2LLJJCNX.js";import{readFileSync as m}from"node:fs";import{join as c}from"node:path";async function l(f){let t;try{t=m(c(f,o))}catch(e){if(r(e)==="ENOENT"||r(e)==="ENOTDIR")return n;throw new i(`The config ${o} could not be read (${r(e)}); make it a readable file.`)}let{parseConfig:a}=await import("./parse-T7BSFJXL.js");return a(t,o)}export{l as a};
