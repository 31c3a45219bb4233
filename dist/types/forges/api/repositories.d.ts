import type { Client } from './client.js';
/** The names of an organisation's or a person's repositories, without the archived ones. */
export declare function repositoriesOf(client: Client): Promise<string[]>;
