import { type HandoffOptions } from '../../../agent/handoff/write.js';
import type { RepoOptions } from '../options.js';
export declare function handoff(options: RepoOptions & HandoffOptions): Promise<void>;
