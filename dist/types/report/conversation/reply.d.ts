import type { Claim } from '../types.js';
export declare const tellsNewState: ({ text, subjects }: Claim) => boolean;
/** "Done." and "Renamed it to `x`" are about whatever was asked for. */
export declare const namesNothing: ({ subjects, doneClauses: [clause] }: Claim) => boolean;
/** Whether a claim in a reply says that its work is from before the request, or from after. Most say neither. */
export declare function tenseOf({ text, saysPushed, saysCommitted, doneClauses }: Claim, opening: string): 'earlier' | 'new' | undefined;
