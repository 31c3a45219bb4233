import type { Logger } from '../../log.js';
import { type Draft } from './posts.js';
/** The first write of a script to the default branch, and the posts whose text can be told without running it. */
export declare function inspect(script: string, cwd: string, log?: Logger): Promise<{
    objection?: string;
    drafts: Draft[];
}>;
