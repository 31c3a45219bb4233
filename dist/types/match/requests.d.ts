import type { Change } from '../change/change.js';
import type { AddressedRequest, Request, ResolvedReport } from '../history/types.js';
import { type Match } from './types.js';
export interface CheckedRequest {
    request: AddressedRequest;
    state: 'found' | 'missing' | 'unchecked';
    /** The match for each name and path, or for the suggested lines. */
    matches: {
        text: string;
        match: Match;
    }[];
}
/** Checks whether the branch does what a request asks. `report` is the one that says so. */
export declare function checkRequest(request: AddressedRequest, report: ResolvedReport): Promise<CheckedRequest>;
/** Whether a change touches a request's file, or anything that it names. */
export declare const touchesRequest: (change: Change, { path, names, text }: Request) => boolean;
