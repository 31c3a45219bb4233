#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{d as s}from"./chunk-BUMIY6DQ.js";import{a as c,c as p}from"./chunk-2LLJJCNX.js";import{c as m}from"./chunk-J7NFXNW7.js";import{appendFileSync as a,mkdirSync as u}from"node:fs";import{dirname as f,join as h}from"node:path";var k=10,d=({commonDirectory:o},t)=>h(o,"pushproof",`${t}.jsonl`);async function S(o,t,n){let r=d(o,t),e=()=>!["",`
`].includes(s(r,1));try{u(f(r),{recursive:!0}),e()&&await new Promise(i=>setTimeout(i,k)),a(r,`${e()?`
`:""}${JSON.stringify(n)}
`,{mode:384})}catch(i){throw new c(`Nothing was stored, since ${m(r,200)} could not be written (${p(i)}); check its permissions and the disk.`)}}function w(o,t,n,r=Number.POSITIVE_INFINITY){return s(d(o,t),r).split(`
`).flatMap(e=>{try{return[n.parse(JSON.parse(e))]}catch{return[]}})}export{S as a,w as b};
