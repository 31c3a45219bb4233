import { type SharedConfig } from '../config/shared.js';
import type { Logger } from '../log.js';
export declare function readSharedConfig(root: string, shared: SharedConfig, log?: Logger): Promise<Uint8Array | undefined>;
