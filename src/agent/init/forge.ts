import * as z from 'zod/mini';
import { type Checkout, setting } from '../../git/checkout.js';

const PROBE_MS = 3000;

/** Whether the checkout's remote is on Gitea or Forgejo: by its name, by `GITEA_URL`, or by asking the host. */
export async function isOnGitea(checkout: Checkout): Promise<boolean> {
  const url = setting(checkout, 'remote.origin.url') ?? '';
  // A path has no host, nor has a drive's letter or a `file:` address.
  const [, scheme, host, port = ''] =
    /^(?:(https?|ssh):\/\/|(?=[^/]+:(?!\/\/)))(?:[^/@]+@)?([\w.-]{2,})(:\d+)?[/:]/.exec(url) ?? [];
  if (!host || /github|\.ghe\.com$/.test(host)) return false;
  if (/gitea|forgejo|codeberg/.test(host) || process.env.GITEA_URL?.split(/[/:]/).includes(host)) return true;
  const origin = scheme?.startsWith('http') ? `${scheme}://${host}${port}` : `https://${host}`;
  const answer = await fetch(`${origin}/api/healthz`, { signal: AbortSignal.timeout(PROBE_MS) })
    .then((response) => response.json())
    .catch(() => undefined);
  return z
    .object({ status: z.string(), checks: z.looseObject({ 'database:ping': z.array(z.unknown()) }) })
    .safeParse(answer).success;
}
