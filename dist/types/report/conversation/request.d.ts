import type { Report } from '../types.js';
/** What a post asks for: a `change` to the repository, a `chore` on the forge, an `answer` in words, or nothing. */
export type Ask = 'change' | 'chore' | 'answer' | 'nothing';
/** A statement asks for a change ("This leaks memory"), unless it only leads up to a request for something else. */
export declare function readRequest({ prose, hasSuggestion }: Report): Ask;
