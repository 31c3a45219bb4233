import type { Connection } from '../../forges/api/connection.js';
import { type Task } from '../../gate/run.js';
import type { Logger } from '../../log.js';
export interface Job {
    connection: Connection;
    task: Task;
    temporaryDirectory: string;
    isVerbose: boolean;
}
export type Message = {
    level: keyof Logger;
    text: string;
} | {
    outcome: string;
};
