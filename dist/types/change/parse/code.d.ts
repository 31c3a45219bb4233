import type { Language } from './languages.js';
import { type Syntax } from './syntax.js';
/** Parses source code. Nothing where the parser gives up, or takes far more steps than a file of that size needs. */
export declare function parseCode(text: string, language: Language): Promise<Syntax | undefined>;
