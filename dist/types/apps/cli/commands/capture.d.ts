import { type NoteOptions } from '../../../agent/records/notes.js';
import type { RepoOptions } from '../options.js';
export declare function capture({ repo, tag, log, ...options }: RepoOptions & NoteOptions & {
    tag?: string[];
}): Promise<void>;
