#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as b}from"./chunk-PERMATOC.js";import{c as w,g as v}from"./chunk-2S3ZPMPR.js";import{c as m,d as p,f as u,l as d,m as g,o as l,p as $}from"./chunk-RBFNA44N.js";import"./chunk-YMPV7MDL.js";async function k(e,n={}){let{git:r,head:t}=e;if(!t)return{refusal:"This checkout has no commit yet. Commit the work, push it, and run again."};if(!e.branch)return{refusal:`HEAD is detached, so its work is on no branch. Put it on one, and push:
  git switch -c BRANCH
  git push -u origin HEAD`};let o=await b(e,n),{tip:i}=o;if(i!==t)return{refusal:await x(e,t,o)};let h=await r.text(["log","--format=%h %s","--abbrev=7","--no-show-signature","--encoding=UTF-8","--max-count=5",t,"--"]),[s,a]=g({remoteName:o.remote.name,branch:o.name}),c=[`$ ${d}`,h.trimEnd(),`$ ${s}`,t,`$ ${a}`,`${i}	refs/heads/${o.name}`];return{branch:{...o,tip:i},evidence:["```",...c,"```"].join(`
`)}}function C({branch:e,evidence:n}){return`Commit: \`${p(e.tip)}\` on branch ${m(e.name,250)}

${n}
`}async function x({git:e},n,{remote:r,name:t,tip:o}){let i={remoteName:r.name,branch:t},[h,s]=[`
  ${$(i)}`,`
  ${l(i)}`];if(!o)return`The remote has no branch ${m(t)}. Push it, and run again:${s}`;let a=await e.attempt(["rev-list","--left-right","--count",`${n}...${o}`,"--"]),[c=0,f=0]=a?.split("	").map(Number)??[];if(c>0&&f===0)return`HEAD has ${u(c,"commit")} that the remote's ${m(t)} lacks. Push, and run again:${s}`;let P=a?u(f,"commit"):"commits";return`This checkout is behind: the remote's ${m(t)} is at \`${p(o)}\`, with ${P} that HEAD lacks. Update it, and run again:${h}${a&&c===0?"":s}`}async function O(e){let n=await w(e.repo),[r,t]=await Promise.all([k(n,e),v(n)]);if(r.refusal!==void 0){process.stderr.write(`${r.refusal}
`),process.exitCode=1;return}process.stdout.write(C(r)),t.length>0&&process.stderr.write(`Note: this proof leaves out uncommitted changes to ${u(t.length,"file")}.
`)}export{O as printProof};
