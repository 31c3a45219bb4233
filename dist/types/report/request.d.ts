import { type Prose } from '../text/prose.js';
import type { Ask } from './labels.js';
import { type Sentence } from './outline/blocks.js';
import type { Subject } from './types.js';
/** What a reviewer's post, or an issue's criterion, asks for. */
export interface ParsedRequest {
    ask: Ask;
    /** No sentence is more likely than not to ask for the change. */
    isImplied?: boolean;
    text: Prose;
    /** The names that are to be added, used or removed, and the files that are to change. */
    subjects: readonly Subject[];
    /** The lines of its suggestion blocks. */
    suggested: readonly string[];
}
/** The sentences of a post, without its code and its quotations. */
export declare const sentencesIn: (body: string) => Sentence[];
/** Classifies what a post asks for. A doubtful request for a change yields to a clear one for something else. */
export declare function readRequest(body: string): ParsedRequest;
/** The items of an issue's list of criteria, up to one more than `limit`. */
export declare const readCriteria: (body: string, limit: number) => ParsedRequest[];
/** Whether a reply quotes a line of a post. A long line is often cut short. */
export declare const quotes: (reply: string, post: string) => boolean;
