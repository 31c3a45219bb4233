import * as z from 'zod/mini';
import { type Checkout } from '../../git/checkout.js';
declare const turnSchema: z.ZodMiniObject<{
    version: z.ZodMiniLiteral<1>;
    timestamp: z.ZodMiniString<string>;
    session_id: z.ZodMiniNullable<z.ZodMiniString<string>>;
    cwd: z.ZodMiniString<string>;
    branch: z.ZodMiniNullable<z.ZodMiniString<string>>;
    head: z.ZodMiniNullable<z.ZodMiniString<string>>;
    changed_files: z.ZodMiniArray<z.ZodMiniString<string>>;
}, z.core.$strip>;
export type Turn = z.infer<typeof turnSchema>;
export declare function logTurn(checkout: Checkout, session: string | undefined, cwd: string): Promise<void>;
export declare const isInWorktree: ({ cwd }: Turn, { root }: Checkout) => boolean;
/** Worktrees share the log, and the turns of an agent that works beside this one say nothing about it. */
export declare const lastTurn: (checkout: Checkout) => Turn | undefined;
export {};
