import type { Report } from './types.js';
/** Equal for two revisions of a report exactly when they paste the same output. */
export declare const evidenceOf: ({ evidence, unreadable }: Report) => string;
/** Equal for two revisions of a report exactly when they hold the same claims and evidence. */
export declare function substanceOf({ claims, evidence, unreadable }: Report): string;
