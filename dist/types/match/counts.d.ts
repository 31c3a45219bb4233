import { type Matcher } from './types.js';
export declare const matchCount: Matcher;
