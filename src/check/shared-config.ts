import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { nameOf, type SharedConfig } from '../config/shared.js';
import { CheckError, messageOf } from '../errors.js';
import { writeAtomically } from '../files/edit.js';
import { type Checkout, openCheckout, transportConfig } from '../git/checkout.js';
import { Mirror } from '../git/mirror.js';
import { listRefs } from '../git/refs.js';
import { remotesFor } from '../git/remotes.js';
import { GitRepository } from '../git/repository.js';
import type { Logger } from '../log.js';
import { digestOf } from '../text/digest.js';
import { quote } from '../text/quote.js';

/** A cache entry. Failures are cached too, so that a host which is down delays only one hook. */
const kept = z.object({ at: z.number(), content: z.optional(z.string()), error: z.optional(z.string()) });
type Kept = z.infer<typeof kept>;

/** Fetches a shared config through git, from the checkout's host and with its credentials. */
async function fetchShared(
  checkout: Checkout,
  { slug, path, ref = 'HEAD' }: SharedConfig,
): Promise<Uint8Array | undefined> {
  const url = remotesFor(checkout)[0].url.replace(
    /[^/:\\]+[/\\][^/\\]+?(\.git)?[/\\]?$/,
    (_, suffix = '') => slug + suffix,
  );
  const names = [ref, `refs/tags/${ref}`, `refs/heads/${ref}`];
  const { tips } = await listRefs(
    checkout.git,
    url,
    names.flatMap((name) => [name, `${name}^{}`]),
  );
  const sha = names.map((name) => tips.get(name)).find(Boolean) ?? /^[\da-f]{40,64}$/.exec(ref)?.[0];
  if (!sha) return undefined;
  const mirror = new Mirror({ url, config: transportConfig(checkout), log: checkout.git.log });
  try {
    const repository = await GitRepository.open(mirror, [sha]);
    const id = (await repository.files(sha)).get(path);
    return id ? await repository.content(id) : undefined;
  } finally {
    await mirror.dispose();
  }
}

function recall(file: string, maxAgeMs: number): Kept | undefined {
  try {
    const found = kept.parse(JSON.parse(readFileSync(file, 'utf8')));
    return Math.abs(Date.now() - found.at) < maxAgeMs ? found : undefined;
  } catch {
    // It is only a cache.
    return undefined;
  }
}

export async function readSharedConfig(
  root: string,
  shared: SharedConfig,
  log?: Logger,
): Promise<Uint8Array | undefined> {
  const checkout = await openCheckout(root, log);
  const name = nameOf(shared);
  const maxAgeMs = 1000 * Number(process.env.PUSHPROOF_CONFIG_MAX_AGE ?? 0);
  const file = join(checkout.commonDirectory, 'pushproof', `config-${digestOf(name)}.json`);
  let answer = recall(file, maxAgeMs);
  if (!answer) {
    answer = await fetchShared(checkout, shared).then(
      (bytes): Kept => ({ at: Date.now(), content: bytes && Buffer.from(bytes).toString('base64') }),
      (error: unknown): Kept => ({ at: Date.now(), error: messageOf(error) }),
    );
    if (maxAgeMs > 0) writeAtomically(file, JSON.stringify(answer));
  }
  if (answer.error) throw new CheckError(`The shared config ${quote(name, 200)} could not be read. ${answer.error}`);
  return answer.content === undefined ? undefined : Buffer.from(answer.content, 'base64');
}
