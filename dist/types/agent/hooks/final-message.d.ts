import type { Checkout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import { type JudgedMessage } from './judged-message.js';
/** Asks the remote about a message that claims a commit or a push. It needs no pasted proof. */
export declare function judgeMessage(message: string, checkout: Checkout, log: Logger): Promise<JudgedMessage | undefined>;
