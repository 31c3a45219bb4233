#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{q as a}from"./chunk-JWMZMF32.js";import"./chunk-GXAIQETR.js";import"./chunk-3ZGQHEXQ.js";import"./chunk-RBFNA44N.js";import"./chunk-YMPV7MDL.js";export{a as parseConfig};
