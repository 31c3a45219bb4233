import type { Task } from '../gate/run.js';
export declare function taskOf(event: string, payload: unknown): Task;
