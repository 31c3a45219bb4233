import type { Connection } from '../../forges/api/connection.js';
import type { Logger } from '../../log.js';
import type { Settings } from './settings.js';
/** A repository, and the installation of the App that reaches it. */
export interface Place {
    owner: string;
    repo: string;
    installation?: number;
}
/** Who the server is on its forge. */
export interface Account {
    /** The login under which it posts. */
    login(): Promise<string>;
    /** Every repository that it gates. */
    places(): Promise<Place[]>;
    connectionTo(place: Place): Promise<Connection>;
}
export declare function accountOf({ forge }: Settings, log: Logger, fetch?: Connection['fetch']): Account;
