#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-MJVBNOMS.js";import"./chunk-HCDC5BSA.js";import"./chunk-MBMGNUIF.js";import"./chunk-73XZCFSF.js";import"./chunk-6ZZMCGRZ.js";import"./chunk-BUMIY6DQ.js";import"./chunk-EGLH3TGI.js";import"./chunk-FZKLXDOO.js";import"./chunk-2LLJJCNX.js";import"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";export{a as HANDOFF_REQUEST,b as onContext};
