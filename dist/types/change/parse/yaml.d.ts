import { type DefinitionSyntax } from './syntax.js';
export declare function keysOf(text: string): DefinitionSyntax[] | undefined;
