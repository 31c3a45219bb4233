import { isAbsolute, resolve } from 'node:path';
import { defined, unique } from '../collections.js';
import { CheckError } from '../errors.js';
import { quote } from '../text/quote.js';
import { slugOf } from '../text/slug.js';
import { type Checkout, setting } from './checkout.js';

export interface CheckoutRemote {
  name: string;
  url: string;
  /** What to give git: its name or, where it is pushed to at another address, that address. */
  address: string;
  /** The branch's upstream there, if it has one. */
  upstream?: string;
  /** It is the repository that a fork is of. */
  isSource?: boolean;
}

/**
 * Where a branch may have been pushed, likeliest first: the remote that was asked for, else the one that the branch
 * pushes to, else `origin`, else the only one. A fork adds `origin` and `upstream`.
 */
export function remotesFor(checkout: Checkout, asked?: string): [CheckoutRemote, ...CheckoutRemote[]] {
  const names = unique(checkout.config.flatMap(([key]) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []));
  const tracked = setting(checkout, `branch.${checkout.branch}.remote`);
  const merge = setting(checkout, `branch.${checkout.branch}.merge`)?.replace(/^refs\/heads\//, '');
  // A branch that was cut from `upstream/main` tracks it, and is pushed to `origin` all the same.
  const isCutFromSource = tracked === 'upstream' && merge !== checkout.branch;
  const preferred = [
    setting(checkout, `branch.${checkout.branch}.pushremote`),
    setting(checkout, 'remote.pushdefault'),
    isCutFromSource ? 'origin' : undefined,
    tracked,
    'origin',
  ];
  const chosen =
    asked ??
    preferred.find((each) => each && names.includes(each)) ??
    (names.length === 1 ? names[0] : undefined) ??
    'origin';
  if (!names.includes(chosen)) {
    const fix =
      names.length > 0
        ? `name one of ${names.map((each) => quote(each)).join(', ')} with --remote`
        : 'add one with `git remote add origin URL`';
    throw new CheckError(`This checkout has no remote called ${quote(chosen)}; ${fix}.`);
  }
  const located = (url: string): string => (isAbsolute(url) || /^[^/]*:/.test(url) ? url : resolve(checkout.root, url));
  const addressesOf = (name: string): CheckoutRemote[] => {
    const first = (key: string): string | undefined =>
      checkout.config.find(([each]) => each === `remote.${name}.${key}`)?.[1];
    const [url = '', pushUrl] = [first('url'), first('pushurl')];
    const fetched = { name, url: located(url), address: name, upstream: tracked === name ? merge : undefined };
    // A word such as `no_push` there only turns pushing off.
    if (!pushUrl || !/[/\\]/.test(pushUrl) || slugOf(pushUrl) === slugOf(url))
      return [{ ...fetched, isSource: name === 'upstream' }];
    return [
      { ...fetched, url: located(pushUrl), address: pushUrl },
      { ...fetched, isSource: true },
    ];
  };
  const related = [...(asked ? [] : defined([tracked])), 'upstream'].filter((name) => names.includes(name));
  return unique([chosen, ...related]).flatMap(addressesOf) as [CheckoutRemote, ...CheckoutRemote[]];
}

/** How a command in a report names a remote. An address may hold a credential. */
export const addressOf = ({ address }: CheckoutRemote): string => address.replace(/^(https?:\/\/)[^/@]*@/, '$1');
