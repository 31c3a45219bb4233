import { type Server } from 'node:http';
export interface Receiver {
    /** Queues the work for a delivery, and says whether it asked for any. Throws if it is malformed. */
    take(event: string, payload: unknown, id?: string): boolean;
    refused(status: number, why: string): void;
}
export declare function webhookServer(secret: string, receiver: Receiver): Server;
