import { type Reader } from './segment.js';
export declare const readLog: Reader;
