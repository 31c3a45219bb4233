import type { Language } from './language.js';
export declare const ru: Language;
