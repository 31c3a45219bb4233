import { type Host } from '../../forges/api/hosts.js';
export interface Flags {
    port: string;
    host: string;
    concurrency: string;
    sweepMinutes: string;
    verbose?: boolean;
}
export interface Settings {
    port: number;
    address: string;
    concurrency: number;
    sweepMs: number;
    secret: string;
    forge: Host & ({
        token: string;
    } | {
        appId: string;
        privateKey: string;
    });
}
export declare function readSettings(flags: Flags): Settings;
