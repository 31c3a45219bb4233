#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{e as w,f as b,h as v,i as C}from"./chunk-AAUIYYQJ.js";import{a as A}from"./chunk-KKGAJ4QP.js";import{d as l}from"./chunk-GISX7SOT.js";import{c as a,d,e as $,f as g}from"./chunk-J7NFXNW7.js";async function y(e,r={}){let{git:o,head:t}=e;if(!t)return{refusal:"This checkout has no commit yet. Commit the work, push it, and run again."};if(!e.branch)return{refusal:`HEAD is detached, so its work is on no branch. Put it on one, and push:
  git switch -c BRANCH
  git push -u origin HEAD`};let n=await l(e,r),{tip:s}=n;if(s!==t)return{refusal:await x(e,t,n)};let c=await o.text(["log","--format=%h %s","--abbrev=7","--no-show-signature","--encoding=UTF-8","--max-count=5",t,"--"]),[h,i]=b({remoteName:n.remote.name,branch:n.name}),u=[`$ ${w}`,c.trimEnd(),`$ ${h}`,t,`$ ${i}`,`${s}	refs/heads/${n.name}`];return{branch:{...n,tip:s},evidence:["```",...u,"```"].join(`
`)}}async function N(e,r){let o=await y(e,r);if(o.refusal!==void 0)return{isRefusal:!0,text:`${o.refusal}
`};let{branch:t,evidence:n}=o;return{text:`Commit: \`${d(t.tip)}\` on branch ${a(t.name,250)}

${n}
`}}async function x(e,r,{remote:o,name:t,tip:n,base:s}){let c={remoteName:o.name,branch:t},[h,i]=[`
  ${C(c)}`,`
  ${v(c)}`];if(!n)return`The remote has no branch ${a(t)}. Push it, and run again:${i}`;let u=await e.git.attempt(["rev-list","--left-right","--count",`${r}...${n}`,"--"]),[m=0,f=0]=u?.split("	").map(Number)??[],p=`HEAD has ${g(m,"commit")} that the remote's ${a(t)} lacks`;if(m>0&&f>0)return`${p}, and lacks ${f} of its own. If you rewrote those, push over them:${i} --force-with-lease
Otherwise take them in first:${h}${i}`;if(m>0&&!s&&(await A(e.root)).guard)return`${p}, and that is the default branch. Move the work to a branch, and run again:
  git switch -c BRANCH
  git push -u ${$(o.name)} HEAD`;if(m>0)return`${p}. Push, and run again:${i}`;let k=u?g(f,"commit"):"commits";return`This checkout is behind: the remote's ${a(t)} is at \`${d(n)}\`, with ${k} that HEAD lacks. Update it, and run again:${h}`}function O({text:e,isRefusal:r}){(r?process.stderr:process.stdout).write(e),process.exitCode=r?1:0}export{y as a,N as b,O as c};
