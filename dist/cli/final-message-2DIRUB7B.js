#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-Q65NZBHM.js";import"./chunk-RQZRBORW.js";import"./chunk-GTY4C3U7.js";import"./chunk-MMGF5KWJ.js";import"./chunk-FZKLXDOO.js";import"./chunk-QG53KLUW.js";var a=({kind:e,saysCommitted:r,saysPushed:s,ownership:o,scopes:t})=>e!=="tests"&&(r||s||o!=="possible"&&(t[0]?.some(({certainty:i})=>i==="sure")??!1));async function m(e,r){if(!n(e).claims.some(a))return;let[{verify:s},{renderText:o}]=await Promise.all([import("./checkout-VDVYRKDQ.js"),import("./text-DSI7HQTO.js")]),t=await s({repo:r,report:e});return t.verdict!=="rejected"?void 0:`pushproof checked your last message against the remote, and rejected it. Correct the message, or say plainly that the work is not pushed. Once it is pushed, \`pushproof prove\` prints the proof to paste.

${o(t).replaceAll("<stdin>","message")}`}export{m as findingsOn};
