#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{q as a}from"./chunk-P2J6WDMK.js";import"./chunk-HVHR2BCP.js";import"./chunk-3ZGQHEXQ.js";import"./chunk-RBFNA44N.js";import"./chunk-YMPV7MDL.js";export{a as parseConfig};
