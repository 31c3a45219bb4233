import { type Logger } from '../../log.js';
import type { Payload } from './payload.js';
import type { Reply } from './replies.js';
/** Why a script may not run, or what its description leaves out. Most scripts never load the shell's parser. */
export declare function replyTo(script: string, cwd: string, client?: string, log?: Logger): Promise<Reply | undefined>;
export declare const onGuard: ({ command, cwd, client }: Payload, log: Logger) => Promise<Reply | undefined>;
