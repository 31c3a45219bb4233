#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as m,c as p}from"./chunk-F3XI7JFT.js";import"./chunk-HZ5ITKVA.js";import"./chunk-AAUIYYQJ.js";import{c as n,h as s}from"./chunk-TMQ6X6WE.js";import"./chunk-2LLJJCNX.js";import{f as i}from"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";async function l(o){let e=await n(o.repo),[t,r]=await Promise.all([m(e,o),s(e)]);p(t),!t.isRefusal&&r.length>0&&process.stderr.write(`Note: this proof leaves out uncommitted changes to ${i(r.length,"file")}.
`)}export{l as prove};
