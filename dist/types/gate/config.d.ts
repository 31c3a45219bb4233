import { type Config } from '../config/config.js';
import { type ReadShared } from '../config/layers.js';
import type { PullRequest } from './forge.js';
import type { Services } from './services.js';
type File = string | Uint8Array | undefined;
/** Only the default config may be absent. A misspelt path would otherwise drop a team's settings in silence. */
export declare function readConfig(file: File, { forge, log }: Services, read?: ReadShared): Promise<Config>;
/** The default branch's config. A broken one would block the very pull request that fixes it, so there its valid keys apply. */
export declare function configOf(pull: PullRequest, services: Services): Promise<Config>;
export {};
