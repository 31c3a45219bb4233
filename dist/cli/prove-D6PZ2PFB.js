#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as p}from"./chunk-HA6QPVYY.js";import{b as m}from"./chunk-536BFJ7M.js";import"./chunk-GPGCMA7Y.js";import"./chunk-YOGI4MA3.js";import{c as n,h as s}from"./chunk-TMQ6X6WE.js";import"./chunk-AAUIYYQJ.js";import"./chunk-2LLJJCNX.js";import{f as i}from"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";async function l(o){let e=await n(o.repo),[t,r]=await Promise.all([m(e,o),s(e)]);p(t),!t.isRefusal&&r.length>0&&process.stderr.write(`Note: this proof leaves out uncommitted changes to ${i(r.length,"file")}.
`)}export{l as prove};
