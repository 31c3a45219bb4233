#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as g,d as x}from"./chunk-UQOZBMBU.js";import{a as C,b as N}from"./chunk-VQTPY6RV.js";import{b,c as k}from"./chunk-EHI7SYGN.js";import{k as I,o as L,s as q,u as F,y as z}from"./chunk-6ZZMCGRZ.js";import{e as P}from"./chunk-GISX7SOT.js";import{e as E,f as j}from"./chunk-BUMIY6DQ.js";import{c as v,j as A}from"./chunk-EGLH3TGI.js";import"./chunk-FZKLXDOO.js";import{a as _}from"./chunk-3ZGQHEXQ.js";import{a as f,b as S}from"./chunk-2LLJJCNX.js";import{b as R,c as T}from"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";import{dirname as X,resolve as Q}from"node:path";import{fileURLToPath as Y}from"node:url";import{readFileSync as V}from"node:fs";import{join as O}from"node:path";var M=q({hooks:z(F(I(),L()))});function D(e,{settings:o,preamble:i,events:c,entry:u}){let s=p=>new f(`${o} was left untouched, since ${p}; mend it and run again.`),a;try{a=JSON.parse(e?.replace(/^\ufeff/,"").trim()||"{}")}catch(p){throw s(`it is not plain JSON (${R(S(p),100)})`)}let d=M.safeParse(a);if(!d.success)throw s("it is not an object with an object under `hooks`");let m={...d.data.hooks},h=!1;for(let[p,[t,n]]of Object.entries(c)){let r=m[p]??[];if(!Array.isArray(r))throw s(`\`hooks.${p}\` is not a list`);new RegExp(`pushproof\\S* hook ${t}`).test(JSON.stringify(r))||(m[p]=[...r,u(C(t),n)],h=!0)}return!h&&e!==void 0?e:`${JSON.stringify({...i,...a,hooks:m},null,/^[ \t]+(?=")/m.exec(e??"")?.[0]??2)}
`.replaceAll(`
`,e?.includes(`\r
`)?`\r
`:`
`)}var w=".github/workflows/pushproof.yml",l=".github/actions/pushproof",K=`      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: \${{ github.event.repository.default_branch }}
          sparse-checkout: ${l}
          persist-credentials: false
      - uses: ./${l}`;function H(e,o){return`name: pushproof
on:
  pull_request:
    types: [opened, edited, synchronize, reopened, ready_for_review, converted_to_draft, closed]
  issue_comment:
  pull_request_review:
  pull_request_review_comment:
  merge_group:
  push:
    branches: [${/^[\w./-]+$/.test(e)?e:JSON.stringify(e)}]
permissions: {}
concurrency:
  group: pushproof-\${{ github.event.pull_request.number || github.event.issue.number || github.sha }}
jobs:
  reports:
    name: Check reports
    if: github.event_name != 'issue_comment' || github.event.issue.pull_request
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      checks: read # to hold "tests pass" against the checks
      contents: read # commits and push history
      pull-requests: write # the summary comment
      statuses: write # the gate
    steps:
${o?`      - uses: ${o}`:K}
`}var G={"action.yml":"action.yml","action.cjs":"dist/action.cjs","LICENSES.txt":"dist/LICENSES.txt"},U=`Next:
1. Commit these files and merge them into the default branch.
2. To try the gate without blocking anyone, put \`mode: warn\` in ${_} there.
3. Make the status required: Settings \u2192 Rules \u2192 Rulesets \u2192 New branch ruleset \u2192 Require status checks to pass, and add \`pushproof\`.`;function W(e,o){let i=e?.includes(`\r
`)?`\r
`:`
`,c=e?i.repeat(e.endsWith(`
`)?1:2):"";return`${e??""}${c}${o.join(i)}${i}`}async function J(e,{uses:o,agents:i,packageRoot:c}){if(o!==void 0&&!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(o))throw new f(`--uses is ${T(o)}; write OWNER/REPO@REF, or leave it out to keep a copy of the Action in this repository.`);let u=E(O(e.root,w))??H(await P(e)??"main",o),s=[...new Set(i)].map(t=>N[t]),a=k(b),d=[[w,()=>u],...Object.entries(u.includes(`./${l}`)?G:{}).map(([t,n])=>[`${l}/${t}`,()=>V(O(c,n),"utf8").replace(/^ {2}main: dist\//m,"  main: ")]),[g,t=>t?.includes(a)?t:W(t,[a,...x,k(`/${b}`)])],...s.flatMap(({memory:t})=>t?[[t,n=>n?.includes(`@${g}`)||n?.includes(a)?n:W(n,[`@${g}`])]]:[]),...s.map(t=>[t.settings,n=>D(n,t)])],m=[],h=[];for(let[t,n]of d)try{let r=E(O(e.root,t)),$=n(r);$!==r&&j(O(e.root,t),$),m.push(`${$===r?"kept   ":r===void 0?"created":"updated"} ${t}`)}catch(r){if(!(r instanceof f))throw r;h.push(r.message)}o&&!u.includes(o)&&m.push(`
${w} was there already, and does not use ${o}. Edit it, or delete it and run again.`);let y=await A(e,d.map(([t])=>t)),p=[...y.length>0?[`Git ignores ${y.join(", ")}, which teammates need: add with \`git add -f\`.`]:[],...s.length>0?["The hooks do nothing where `pushproof` is neither on the PATH nor in node_modules/.bin."]:[],...s.flatMap(({note:t})=>t??[])];return{text:`${[...m,"",U,...p].join(`
`)}
`,problems:h}}async function bt({repo:e,uses:o,agent:i=[]}){let c=Q(X(Y(import.meta.url)),"../.."),{text:u,problems:s}=await J(await v(e),{uses:o,agents:i,packageRoot:c});process.stdout.write(u);for(let a of s)process.stderr.write(`pushproof: ${a}
`);process.exitCode=s.length>0?2:0}export{bt as setUp};
