#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var n=["possible","likely","cited","stated"];function r(e){return e.kind==="log"?e.entries.map(t=>t.commit):"commit"in e&&e.commit?[e.commit]:[]}export{n as a,r as b};
