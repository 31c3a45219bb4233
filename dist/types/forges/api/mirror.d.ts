import type { OpenRepository } from '../../gate/forge.js';
import type { MirrorOptions } from '../../git/mirror.js';
import { Mirror } from '../../git/mirror.js';
import type { Client } from './client.js';
/** `slug` is the repository's current name, so that git follows no redirect after a rename. */
export declare function mirrorOf({ connection: given, log, clock }: Client, slug: string, options: Pick<MirrorOptions, 'temporaryDirectory' | 'onFetch'>): Mirror;
export declare function openRepository(mirror: Mirror, tips: readonly string[], formerTips: readonly string[]): Promise<OpenRepository>;
