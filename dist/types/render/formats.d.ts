import type { Result } from '../judge/result.js';
import { renderJson } from './json.js';
import { renderText } from './text.js';
export declare const FORMATS: {
    text: typeof renderText;
    json: typeof renderJson;
    markdown: (result: Result) => string;
    sarif: (result: Result) => string;
};
export type Format = keyof typeof FORMATS;
