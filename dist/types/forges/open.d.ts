import type { Forge } from '../gate/forge.js';
import type { Client } from './api/client.js';
import type { ForgeOptions } from './api/options.js';
export declare const forgeOf: (client: Client, options: ForgeOptions) => Forge;
