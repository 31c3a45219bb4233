import type { Checkout } from '../../git/checkout.js';
import type { Payload } from './payload.js';
/**
 * Whether another call has already acted on this event. Copilot runs its own hooks and those of Claude Code's settings,
 * and any client may have a hook in two settings files.
 */
export declare function isRepeat(checkout: Checkout, payload: Payload, content?: string): Promise<boolean>;
