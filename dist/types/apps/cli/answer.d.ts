import type { Answer } from '../../agent/answer.js';
export declare function printAnswer({ text, isRefusal }: Answer): void;
