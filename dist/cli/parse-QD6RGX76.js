#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{q as a}from"./chunk-D7NE3SY7.js";import"./chunk-UYTRB3DN.js";import"./chunk-3ZGQHEXQ.js";import"./chunk-RBFNA44N.js";import"./chunk-YMPV7MDL.js";export{a as parseConfig};
