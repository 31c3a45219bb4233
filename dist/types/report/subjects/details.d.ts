import type { Action, Details } from '../types.js';
import type { Mention } from './mentions.js';
import { type NameSigns } from './signs.js';
/** `first` is the sentence's first mention, which may label it. */
export declare function detailsOf(signs: NameSigns, action: Action, first: Mention): Details | undefined;
