import type { Result } from '../judge/result.js';
/** SARIF 2.1.0. Reports that are superseded or waived are left out, since they need no action. */
export declare function renderSarif(result: Result, version: string): object;
