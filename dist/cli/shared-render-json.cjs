var t=Object.defineProperty;var m=Object.getOwnPropertyDescriptor;var y=Object.getOwnPropertyNames;var d=Object.prototype.hasOwnProperty;var u=(l,i)=>{for(var r in i)t(l,r,{get:i[r],enumerable:!0})},$=(l,i,r,s)=>{if(i&&typeof i=="object"||typeof i=="function")for(let e of y(i))!d.call(l,e)&&e!==r&&t(l,e,{get:()=>i[e],enumerable:!(s=m(i,e))||s.enumerable});return l};var g=l=>$(t({},"__esModule",{value:!0}),l);var O={};u(O,{a:()=>a,b:()=>f});module.exports=g(O);var o=require("./shared-collections.cjs"),J=1e3,N='"claims": null',a=l=>`${JSON.stringify(l,null,2)}
`;function*f(l){let i=l.reports.map(e=>({...e,claims:null})),[r="",...s]=a({...l,reports:i}).split(N);yield r;for(let[e,{claims:n}]of l.reports.entries()){yield'"claims": [';for(let[p,c]of(0,o.j)(n,J).entries())yield`${p>0?",":""}${JSON.stringify(c,null,2).slice(1,-2).replaceAll(`
`,`
      `)}`;yield`${n.length>0?`
      `:""}]${s[e]}`}}
