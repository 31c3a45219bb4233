import { type Checkout } from '../git/checkout.js';
/** The checkout's changed files. What a killed write of ours left behind is nobody's work. */
export declare const uncommittedWork: (checkout: Checkout) => Promise<string[]>;
