var d=Object.defineProperty;var v=Object.getOwnPropertyDescriptor;var A=Object.getOwnPropertyNames;var H=Object.prototype.hasOwnProperty;var y=(a,r)=>{for(var i in r)d(a,i,{get:r[i],enumerable:!0})},E=(a,r,i,e)=>{if(r&&typeof r=="object"||typeof r=="function")for(let t of A(r))!H.call(a,t)&&t!==i&&d(a,t,{get:()=>r[t],enumerable:!(e=v(r,t))||e.enumerable});return a};var N=a=>E(d({},"__esModule",{value:!0}),a);var C={};y(C,{a:()=>p,b:()=>w});module.exports=N(C);var b=require("./chunk-MJE7V4DL.cjs"),g=require("./chunk-SLCC2GJO.cjs"),s=require("./chunk-LLLEEGK6.cjs"),n=require("./chunk-7WMNIKMW.cjs");async function p(a,r={}){let{git:i,head:e}=a;if(!e)return{refusal:"This checkout has no commit yet. Commit the work, push it, and run again."};if(!a.branch)return{refusal:`HEAD is detached, so its work is on no branch. Put it on one, and push:
  git switch -c BRANCH
  git push -u origin HEAD`};let t=await(0,g.a)(a,r),{tip:h}=t;if(h!==e)return{refusal:await x(a,e,t)};let u=await i.text(["log","--format=%h %s","--abbrev=7","--no-show-signature","--encoding=UTF-8","--max-count=5",e,"--"]),[m,o]=(0,s.b)({remoteName:t.remote.name,branch:t.name}),c=[`$ ${s.a}`,u.trimEnd(),`$ ${m}`,e,`$ ${o}`,`${h}	refs/heads/${t.name}`];return{branch:{...t,tip:h},evidence:["```",...c,"```"].join(`
`)}}async function w(a,r){let i=await p(a,r);if(i.refusal!==void 0)return{isRefusal:!0,text:`${i.refusal}
`};let{branch:e,evidence:t}=i;return{text:`Commit: \`${(0,n.d)(e.tip)}\` on branch ${(0,n.c)(e.name,250)}

${t}
`}}async function x(a,r,{remote:i,name:e,tip:t,base:h}){let u={remoteName:i.name,branch:e},[m,o]=[`
  ${(0,s.e)(u)}`,`
  ${(0,s.d)(u)}`];if(!t)return`The remote has no branch ${(0,n.c)(e)}. Push it, and run again:${o}`;let c=await a.git.attempt(["rev-list","--left-right","--count",`${r}...${t}`,"--"]),[$=0,f=0]=c?.split("	").map(Number)??[],l=`HEAD has ${(0,n.f)($,"commit")} that the remote's ${(0,n.c)(e)} lacks`;if($>0&&f>0)return`${l}, and lacks ${f} of its own. If you rewrote those, push over them:${o} --force-with-lease
Otherwise take them in first:${m}${o}`;if($>0&&!h&&(await(0,b.a)(a.root)).guard)return`${l}, and that is the default branch. Move the work to a branch, and run again:
  git switch -c BRANCH
  git push -u ${(0,n.e)(i.name)} HEAD`;if($>0)return`${l}. Push, and run again:${o}`;let k=c?(0,n.f)(f,"commit"):"commits";return`This checkout is behind: the remote's ${(0,n.c)(e)} is at \`${(0,n.d)(t)}\`, with ${k} that HEAD lacks. Update it, and run again:${m}`}
