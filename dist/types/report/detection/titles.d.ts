import type { Report } from '../types.js';
/** `weak` titles, such as "Checkpoint" and "Run summary", also head people's posts. */
type Strength = 'strong' | 'weak' | undefined;
/** How plainly a post presents itself as a status report or a handoff. */
export declare function presentation(report: Report): Strength;
export {};
