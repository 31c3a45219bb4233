import type { NoteType } from '../../../agent/records/note-types.js';
import type { RepoOptions } from '../options.js';
type Options = RepoOptions & {
    type?: NoteType;
    tag?: string[];
    format: 'text' | 'json';
};
export declare function notes(words: readonly string[], { repo, log, type, tag, format }: Options): Promise<void>;
export {};
