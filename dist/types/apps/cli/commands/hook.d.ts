import type { HookName } from '../../../agent/hooks/names.js';
import type { Logger } from '../../../log.js';
/** Whatever goes wrong here, the agent goes on: the gate on the pull request is what fails closed. */
export declare function hook(name: HookName, log?: Logger): Promise<void>;
