import { type Reader } from './segment.js';
export declare const readPush: Reader;
