import type { Checkout } from '../../git/checkout.js';
import type { Logger } from '../../log.js';
import type { Report } from '../../report/types.js';
import { type JudgedMessage } from './judged-message.js';
export declare function judgeDelivery(parsed: Report, checkout: Checkout, log: Logger): Promise<JudgedMessage>;
