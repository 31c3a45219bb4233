#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-QYWKFG5A.js";import"./chunk-KTZJHAUO.js";import"./chunk-HYPANKSM.js";import"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";export{a as renderText};
