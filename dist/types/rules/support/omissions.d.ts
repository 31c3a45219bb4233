import type { Omission } from '../../match/omissions.js';
import type { Place, ResolvedReport } from '../../resolve/types.js';
export declare const saysTestsPass: ({ claims }: ResolvedReport) => boolean;
export declare const placeOf: ({ file: { sha, path }, line, isRemoved }: Omission) => Place;
export declare const omissionProblem: (omission: Omission) => {
    message: string;
    place: Place;
};
