import type { Report, Surface } from '../types.js';
/** What the wording of a whole post says about its purpose. */
export interface Cues {
    /** A review, or an account of what others did. */
    isAboutOthers: boolean;
    /** It judges work, or asks for a change. */
    isAdvice: boolean;
    isPlan: boolean;
    /** "I made no changes." */
    deniesChanges: boolean;
    /** It opens by accepting a point: "Good catch". */
    isReply: boolean;
    isConfession: boolean;
    /** "In my latest commit", with or without a hash. */
    pointsToCommit: boolean;
}
export declare function readCues(report: Report, surface: Surface): Cues;
