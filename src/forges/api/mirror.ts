import type { OpenRepository } from '../../gate/forge.js';
import { Mirror, type MirrorOptions } from '../../git/mirror.js';
import { GitRepository } from '../../git/repository.js';
import type { Client } from './client.js';
import { gitAccess } from './connection.js';

/** Creates a repository's mirror. `slug` is its current name, so that git follows no redirect after a rename. */
export function mirrorOf(
  { connection: given, log, clock }: Client,
  slug: string,
  options: Pick<MirrorOptions, 'temporaryDirectory' | 'onFetch'>,
): Mirror {
  const [owner = given.owner, repo = given.repo] = slug.split('/');
  // Git reads this one in lower case only.
  const { http_proxy = process.env.HTTP_PROXY ?? '' } = process.env;
  return new Mirror({
    ...options,
    ...gitAccess({ ...given, owner, repo }),
    variables: { http_proxy },
    hasNewToken: true,
    log,
    clock,
  });
}

export async function openRepository(
  mirror: Mirror,
  tips: readonly string[],
  formerTips: readonly string[],
): Promise<OpenRepository> {
  try {
    return { repository: await GitRepository.open(mirror, tips, formerTips), close: () => mirror.dispose() };
  } catch (error) {
    await mirror.dispose();
    throw error;
  }
}
