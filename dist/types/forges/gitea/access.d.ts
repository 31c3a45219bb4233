import type { Client } from '../api/client.js';
/** Everyone with write access, and the members of any team that may read pull requests. */
export declare function readAssignees(client: Client): Promise<Set<string>>;
/** Only an administrator may ask outright. For any other token the assignees tell, unless some team can only read. */
export declare function canWrite(client: Client, login: string, assignees: ReadonlySet<string>): Promise<boolean | undefined>;
