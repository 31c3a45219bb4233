import type { LiveBranch } from '../git/branch.js';
import type { Checkout } from '../git/checkout.js';
import type { MirrorOptions } from '../git/mirror.js';
import type { SearchContext } from '../resolve/locate.js';
import type { Target } from '../resolve/types.js';
/** Does some work with the remote's branch at hand, and then removes what was fetched for it. */
export declare function withBranch<T>(checkout: Checkout, branch: LiveBranch, { isHandoffPath, onFetch }: Pick<Target, 'isHandoffPath'> & Pick<MirrorOptions, 'onFetch'>, work: (context: SearchContext) => Promise<T>): Promise<T>;
