import * as z from 'zod/mini';
import { memoised } from '../../collections.js';
import type { ReadShared } from '../../config/layers.js';
import { BrokenConfig } from '../../config/parse.js';
import { nameOf, type SharedConfig } from '../../config/shared.js';
import { CheckError, describeError } from '../../errors.js';
import { quote } from '../../text/quote.js';
import { Client } from './client.js';
import { ifMissing, isRefusal } from './errors.js';
import { encodePath, type ForgeOptions } from './options.js';

const file = z.union([z.object({ content: z.nullish(z.string()) }), z.array(z.unknown())]);

/** A file's bytes, from the client's repository or from `slug`. */
export async function readFile(
  client: Client,
  { slug, path, ref }: Partial<SharedConfig> & { path: string },
): Promise<Uint8Array | undefined> {
  const found = await client
    .get(`${slug ? `/repos/${slug}/` : ''}contents/${encodePath(path)}`, file, { ref })
    .catch(ifMissing);
  // Git has no empty folders: that is how Gitea answers for a repository with no commits.
  if (Array.isArray(found) && found.length === 0) return undefined;
  if (Array.isArray(found)) throw new CheckError(`The config ${quote(path)} is a folder; name a file.`);
  return found && Buffer.from(found.content ?? '', 'base64');
}

export function sharedReader(client: Client, tokenFor: ForgeOptions['sharedToken']): ReadShared {
  const { connection, clock, log } = client;
  return memoised(async (shared: SharedConfig) => {
    try {
      const isOwn = shared.slug.toLowerCase() === `${connection.owner}/${connection.repo}`.toLowerCase();
      const token = isOwn ? undefined : await tokenFor?.(shared.slug);
      return await readFile(token ? new Client({ ...connection, token }, clock, log) : client, shared);
    } catch (error) {
      if (isRefusal(error)) return undefined;
      if (error instanceof BrokenConfig) throw error;
      throw new CheckError(
        `The shared config ${quote(nameOf(shared), 200)} could not be read. ${describeError(error)}`,
      );
    }
  }, nameOf);
}
