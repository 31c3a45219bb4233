import { type Result } from '../judge/result.js';
/** The result as a linter would print it: place, severity and rule, then the line and the fix. */
export declare function renderText(result: Result, useColour?: boolean): string;
