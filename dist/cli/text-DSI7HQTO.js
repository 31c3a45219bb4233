#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{e as a}from"./chunk-QCIXWJR7.js";import"./chunk-HYPANKSM.js";import"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";export{a as renderText};
