#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-UCPJDLBJ.js";import"./chunk-OEWN3ZG4.js";import"./chunk-HPJBKZFW.js";import"./chunk-FVBYEUS3.js";import"./chunk-6DF53JYQ.js";import"./chunk-AAUIYYQJ.js";import"./chunk-PQR4DIU3.js";import"./chunk-TN2VUKHX.js";import"./chunk-ZG5DGNKW.js";import"./chunk-FZKLXDOO.js";import"./chunk-3ZGQHEXQ.js";import"./chunk-2LLJJCNX.js";import"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";export{a as parseConfig};
