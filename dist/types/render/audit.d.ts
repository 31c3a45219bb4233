import type { Audit } from '../judge/audit.js';
import { renderJson } from './json.js';
declare function asText(audit: Audit): string;
declare function asMarkdown(audit: Audit): string;
export declare const AUDIT_FORMATS: {
    text: typeof asText;
    markdown: typeof asMarkdown;
    json: typeof renderJson;
};
export {};
