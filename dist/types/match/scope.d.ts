import { type Matcher } from './types.js';
export declare const matchScope: Matcher;
