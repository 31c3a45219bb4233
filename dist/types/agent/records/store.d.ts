import type * as z from 'zod/mini';
import type { Checkout } from '../../git/checkout.js';
/** Appends one line in one write, which the system keeps whole among many writers. A log that has grown to twice `kept` bytes loses its older half. */
export declare function appendRecord(checkout: Checkout, name: string, record: {
    version: 1;
}, kept?: number): Promise<void>;
/** The records in the last `bytes` of a file, oldest first. A torn line, or one of a later version, is passed over. */
export declare function readRecords<T>(checkout: Checkout, name: string, schema: z.ZodMiniType<T>, bytes?: number, holding?: string): T[];
