import type { OpenPull } from '../../gate/forge.js';
import type { Client } from '../api/client.js';
export declare function readOpenPulls(client: Client): Promise<OpenPull[]>;
