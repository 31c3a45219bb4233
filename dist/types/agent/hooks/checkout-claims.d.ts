import type { LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import type { ReportResult } from '../../judge/result.js';
import type { Report } from '../../report/types.js';
export declare const ADMITS_LOCAL_WORK: RegExp;
/** What a message says with no hash to look up, and only the checkout can show to be false. */
export declare function untrueOfCheckout({ claims, prose }: Report, { commits }: ReportResult, { git, head }: Checkout, { tip, base }: LiveBranch): Promise<string | undefined>;
