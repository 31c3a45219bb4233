import type { Language } from './language.js';
export declare const en: Language;
