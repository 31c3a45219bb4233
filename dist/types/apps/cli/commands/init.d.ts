import type { SetupName } from '../../../agent/init/clients.js';
import type { InitOptions } from '../../../agent/init/init.js';
import type { RepoOptions } from '../options.js';
type Options = RepoOptions & Omit<InitOptions, 'agents' | 'packageRoot'> & {
    agent?: SetupName[];
    remove?: boolean;
};
export declare function setUp({ repo, log, agent, remove: isRemoval, ...choices }: Options): Promise<void>;
export {};
