#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as g}from"./chunk-GPGCMA7Y.js";import{e as d,f as $,h as l,i as b}from"./chunk-AAUIYYQJ.js";import{c as h,d as u,f}from"./chunk-J7NFXNW7.js";async function v(e,i={}){let{git:r,head:t}=e;if(!t)return{refusal:"This checkout has no commit yet. Commit the work, push it, and run again."};if(!e.branch)return{refusal:`HEAD is detached, so its work is on no branch. Put it on one, and push:
  git switch -c BRANCH
  git push -u origin HEAD`};let n=await g(e,i),{tip:o}=n;if(o!==t)return{refusal:await C(e,t,n)};let m=await r.text(["log","--format=%h %s","--abbrev=7","--no-show-signature","--encoding=UTF-8","--max-count=5",t,"--"]),[a,s]=$({remoteName:n.remote.name,branch:n.name}),c=[`$ ${d}`,m.trimEnd(),`$ ${a}`,t,`$ ${s}`,`${o}	refs/heads/${n.name}`];return{branch:{...n,tip:o},evidence:["```",...c,"```"].join(`
`)}}async function P(e,i){let r=await v(e,i);if(r.refusal!==void 0)return{isRefusal:!0,text:`${r.refusal}
`};let{branch:t,evidence:n}=r;return{text:`Commit: \`${u(t.tip)}\` on branch ${h(t.name,250)}

${n}
`}}async function C({git:e},i,{remote:r,name:t,tip:n}){let o={remoteName:r.name,branch:t},[m,a]=[`
  ${b(o)}`,`
  ${l(o)}`];if(!n)return`The remote has no branch ${h(t)}. Push it, and run again:${a}`;let s=await e.attempt(["rev-list","--left-right","--count",`${i}...${n}`,"--"]),[c=0,p=0]=s?.split("	").map(Number)??[];if(c>0&&p===0)return`HEAD has ${f(c,"commit")} that the remote's ${h(t)} lacks. Push, and run again:${a}`;let w=s?f(p,"commit"):"commits";return`This checkout is behind: the remote's ${h(t)} is at \`${u(n)}\`, with ${w} that HEAD lacks. Update it, and run again:${m}${s&&c===0?"":a}`}export{v as a,P as b};
