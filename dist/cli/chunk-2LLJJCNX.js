#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var e=class extends Error{name="CheckError"};function t(n){return n instanceof Error?n.message:String(n)}function o(n){return n instanceof Error&&"code"in n?String(n.code):void 0}export{e as a,t as b,o as c};
