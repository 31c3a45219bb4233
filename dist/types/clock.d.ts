/** Tests pass their own, so that no retry really waits. */
export interface Clock {
    now(): number;
    sleep(milliseconds: number): Promise<void>;
}
export declare const SYSTEM_CLOCK: Clock;
