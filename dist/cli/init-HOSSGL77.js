#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as g,d as P}from"./chunk-FHVKF4NY.js";import{a as C,b as S}from"./chunk-U3XWAKSM.js";import{e as j}from"./chunk-HZ5ITKVA.js";import{b as k,c as $}from"./chunk-EHI7SYGN.js";import{k as A,o as x,s as I,u as L,y as q}from"./chunk-6ZZMCGRZ.js";import{c as v}from"./chunk-TMQ6X6WE.js";import{e as y,f as T}from"./chunk-BUMIY6DQ.js";import"./chunk-FZKLXDOO.js";import{a as _}from"./chunk-3ZGQHEXQ.js";import{a as f,b}from"./chunk-2LLJJCNX.js";import{b as N,c as R}from"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";import{dirname as U,resolve as G}from"node:path";import{fileURLToPath as X}from"node:url";import{readFileSync as M}from"node:fs";import{join as O}from"node:path";var H=I({hooks:q(L(A(),x()))});function F(e,{settings:o,preamble:i,events:p,entry:c}){let n=t=>new f(`${o} was left untouched, since ${t}; mend it and run again.`),a;try{a=JSON.parse(e?.replace(/^\ufeff/,"").trim()||"{}")}catch(t){throw n(`it is not plain JSON (${N(b(t),100)})`)}let l=H.safeParse(a);if(!l.success)throw n("it is not an object with an object under `hooks`");let u={...l.data.hooks},d=!1;for(let[t,[r,s]]of Object.entries(p)){let m=u[t]??[];if(!Array.isArray(m))throw n(`\`hooks.${t}\` is not a list`);new RegExp(`pushproof[^"]* hook ${r}`).test(JSON.stringify(m))||(u[t]=[...m,c(C(r),s)],d=!0)}return!d&&e!==void 0?e:`${JSON.stringify({...i,...a,hooks:u},null,/^[ \t]+(?=")/m.exec(e??"")?.[0]??2)}
`.replaceAll(`
`,e?.includes(`\r
`)?`\r
`:`
`)}var w=".github/workflows/pushproof.yml",h=".github/actions/pushproof",J=`      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: \${{ github.event.repository.default_branch }}
          sparse-checkout: ${h}
          persist-credentials: false
      - uses: ./${h}`;function z(e,o){return`name: pushproof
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
${o?`      - uses: ${o}`:J}
`}var K=["action.yml","dist/action.cjs","dist/LICENSES.txt"],V=`Next:
1. Commit these files and merge them into the default branch.
2. To try the gate without blocking anyone, put \`mode: warn\` in ${_} there.
3. Make the status required: Settings \u2192 Rules \u2192 Rulesets \u2192 New branch ruleset \u2192 Require status checks to pass, and add \`pushproof\`.`;function D(e,o){let i=e?.includes(`\r
`)?`\r
`:`
`,p=e?i.repeat(e.endsWith(`
`)?1:2):"";return`${e??""}${p}${o.join(i)}${i}`}async function W(e,{uses:o,agents:i,packageRoot:p}){if(o!==void 0&&!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(o))throw new f(`--uses is ${R(o)}; write OWNER/REPO@REF, or leave it out to keep a copy of the Action in this repository.`);let c=y(O(e.root,w))??z(await j(e)??"main",o),n=[...new Set(i)].map(t=>S[t]),a=$(k),l=[[w,()=>c],...(c.includes(`./${h}`)?K:[]).map(t=>[`${h}/${t}`,()=>M(O(p,t),"utf8")]),[g,t=>t?.includes(a)?t:D(t,[a,...P,$(`/${k}`)])],...n.flatMap(({memory:t})=>t?[[t,r=>r?.includes(g)||r?.includes(a)?r:D(r,[`@${g}`])]]:[]),...n.map(t=>[t.settings,r=>F(r,t)])],u=[],d=[];for(let[t,r]of l)try{let s=y(O(e.root,t)),m=r(s);m!==s&&T(O(e.root,t),m),u.push(`${m===s?"kept   ":s===void 0?"created":"updated"} ${t}`)}catch(s){if(!(s instanceof f))throw s;d.push(s.message)}o&&!c.includes(o)&&u.push(`
${w} was there already, and does not use ${o}. Edit it, or delete it and run again.`);let E=n.flatMap(({note:t})=>t??[]);return{text:`${[...u,"",V,...E].join(`
`)}
`,problems:d}}async function yt({repo:e,uses:o,agent:i=[]}){let p=G(U(X(import.meta.url)),"../.."),{text:c,problems:n}=await W(await v(e),{uses:o,agents:i,packageRoot:p});process.stdout.write(c);for(let a of n)process.stderr.write(`pushproof: ${a}
`);process.exitCode=n.length>0?2:0}export{yt as setUp};
