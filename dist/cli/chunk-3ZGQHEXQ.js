#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var e=".github/pushproof.yml",r={mode:"enforce",rules:{},handoffs:[],agents:[],"ignore-authors":[],"hash-per-claim":!1,"self-waive":!1,overrides:[],briefs:[],guard:!0};export{e as a,r as b};
