import type { Task } from '../../gate/run.js';
import type { Place } from './account.js';
/** The work for a delivery, if it asks for any. `self` is the server's login. Throws if a known event is malformed. */
export declare function workFor(event: string, payload: unknown, self: string): {
    place: Place;
    task: Task;
} | undefined;
