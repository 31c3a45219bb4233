#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d,e}from"./chunk-KTZJHAUO.js";import"./chunk-HYPANKSM.js";import"./chunk-J7NFXNW7.js";import"./chunk-QG53KLUW.js";export{c as blockingRules,d as groupByCause,b as headline,a as kindName,e as timelineOf};
