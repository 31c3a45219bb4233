#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var i=({severity:e})=>e==="error";function n(e,t){return t.some(i)||e.some(({verdict:r})=>r==="rejected")?"rejected":e.some(({verdict:r})=>r!=="no-claims")?"verified":"none"}var o=e=>({version:1,verdict:"error",findings:[],reports:[],error:e}),s=()=>({version:1,verdict:"none",findings:[],reports:[]});export{i as a,n as b,o as c,s as d};
