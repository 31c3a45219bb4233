#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-DSNQ6MSK.js";import"./chunk-73XZCFSF.js";import"./chunk-JTREB7J4.js";import"./chunk-O3Y624XU.js";import"./chunk-6ZZMCGRZ.js";import{c as t}from"./chunk-BUMIY6DQ.js";import{c as o}from"./chunk-EGLH3TGI.js";import"./chunk-PQR4DIU3.js";import"./chunk-FZKLXDOO.js";import"./chunk-2LLJJCNX.js";import"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";async function u({repo:i,tag:p,...r}){let s=await o(i),{id:n}=await e(s,await t("-","note"),{...r,tags:p});process.stdout.write(`${n}
`)}export{u as capture};
