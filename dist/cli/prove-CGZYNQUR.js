#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as m,c as p}from"./chunk-WRTQKESM.js";import"./chunk-AAUIYYQJ.js";import"./chunk-KKGAJ4QP.js";import"./chunk-GISX7SOT.js";import{c as n,h as s}from"./chunk-EGLH3TGI.js";import"./chunk-3ZGQHEXQ.js";import"./chunk-2LLJJCNX.js";import{f as i}from"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";async function l(o){let e=await n(o.repo),[t,r]=await Promise.all([m(e,o),s(e)]);p(t),!t.isRefusal&&r.length>0&&process.stderr.write(`Note: this proof leaves out uncommitted changes to ${i(r.length,"file")}.
`)}export{l as prove};
