import { type Reader } from './segment.js';
export declare const readStatus: Reader;
