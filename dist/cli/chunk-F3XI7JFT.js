#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{d}from"./chunk-HZ5ITKVA.js";import{e as g,f as $,h as l,i as w}from"./chunk-AAUIYYQJ.js";import{c as m,d as u,f as p}from"./chunk-J7NFXNW7.js";async function v(e,r={}){let{git:o,head:t}=e;if(!t)return{refusal:"This checkout has no commit yet. Commit the work, push it, and run again."};if(!e.branch)return{refusal:`HEAD is detached, so its work is on no branch. Put it on one, and push:
  git switch -c BRANCH
  git push -u origin HEAD`};let n=await d(e,r),{tip:s}=n;if(s!==t)return{refusal:await C(e,t,n)};let h=await o.text(["log","--format=%h %s","--abbrev=7","--no-show-signature","--encoding=UTF-8","--max-count=5",t,"--"]),[i,a]=$({remoteName:n.remote.name,branch:n.name}),c=[`$ ${g}`,h.trimEnd(),`$ ${i}`,t,`$ ${a}`,`${s}	refs/heads/${n.name}`];return{branch:{...n,tip:s},evidence:["```",...c,"```"].join(`
`)}}async function x(e,r){let o=await v(e,r);if(o.refusal!==void 0)return{isRefusal:!0,text:`${o.refusal}
`};let{branch:t,evidence:n}=o;return{text:`Commit: \`${u(t.tip)}\` on branch ${m(t.name,250)}

${n}
`}}async function C({git:e},r,{remote:o,name:t,tip:n}){let s={remoteName:o.name,branch:t},[h,i]=[`
  ${w(s)}`,`
  ${l(s)}`];if(!n)return`The remote has no branch ${m(t)}. Push it, and run again:${i}`;let a=await e.attempt(["rev-list","--left-right","--count",`${r}...${n}`,"--"]),[c=0,f=0]=a?.split("	").map(Number)??[];if(c>0&&f===0)return`HEAD has ${p(c,"commit")} that the remote's ${m(t)} lacks. Push, and run again:${i}`;let b=a?p(f,"commit"):"commits";return`This checkout is behind: the remote's ${m(t)} is at \`${u(n)}\`, with ${b} that HEAD lacks. Update it, and run again:${h}${a&&c===0?"":i}`}function H({text:e,isRefusal:r}){(r?process.stderr:process.stdout).write(e),process.exitCode=r?1:0}export{v as a,x as b,H as c};
