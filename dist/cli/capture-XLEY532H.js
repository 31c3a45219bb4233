#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as i,d as p}from"./chunk-DSNQ6MSK.js";import"./chunk-73XZCFSF.js";import"./chunk-JTREB7J4.js";import"./chunk-O3Y624XU.js";import"./chunk-6ZZMCGRZ.js";import{c as e}from"./chunk-BUMIY6DQ.js";import{c as s}from"./chunk-EGLH3TGI.js";import"./chunk-PQR4DIU3.js";import"./chunk-FZKLXDOO.js";import"./chunk-2LLJJCNX.js";import{c as o}from"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";async function h({repo:r,tag:n,...a}){let c=await s(r),t=await i(c,await e("-","note"),{...a,tags:n});process.stdout.write(`${t.id}
`),p(t)&&t.scope!=="private"&&process.stderr.write(`The scope ${o(t.scope)} counts as private, so this note stays out of handoffs.
`)}export{h as capture};
