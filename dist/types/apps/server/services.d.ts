import type { Connection } from '../../forges/api/connection.js';
import type { GateServices } from '../../gate/services.js';
import type { Logger } from '../../log.js';
export declare const sharedFetch: () => Promise<typeof fetch | undefined>;
export declare function servicesFor(connection: Connection, log: Logger, temporaryDirectory?: string): Promise<GateServices>;
