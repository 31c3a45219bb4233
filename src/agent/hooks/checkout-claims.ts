import { defined } from '../../collections.js';
import type { LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import type { ReportResult } from '../../judge/result.js';
import { isPushedWithGit, pushedTo } from '../../report/places.js';
import { hasFlag, type Report } from '../../report/types.js';
import { count, quote, short } from '../../text/quote.js';

/** What a message says with no hash to look up, and only the checkout can show to be false. */
export async function untrueOfCheckout(
  parsed: Report,
  { commits }: ReportResult,
  { git, head = 'HEAD' }: Checkout,
  { tip, base }: LiveBranch,
): Promise<string | undefined> {
  const pushes = parsed.claims.filter(isPushedWithGit);
  const lacking = async (sha: string, from: string | undefined): Promise<number> =>
    Number(await git.attempt(['rev-list', '--count', sha, '--not', ...defined([from]), '--']));

  const isSweeping = pushes.some(({ scopes }) => scopes[0]?.length === 0) && !hasFlag(parsed, 'local');
  const ahead =
    isSweeping && !commits.some(({ state }) => state === 'elsewhere') ? await lacking(head, tip ?? base?.sha) : 0;
  if (ahead > 0)
    return `The message says that the work is pushed, but this checkout has ${count(ahead, 'commit')} that the remote lacks.`;

  for (const claim of base ? pushes : []) {
    const destination = pushedTo(claim);
    const [cited] = destination === base?.name ? (claim.scopes[0] ?? []) : [];
    if (cited && (await lacking(cited.cited, base?.sha)) > 0)
      return `The message puts \`${short(cited.cited)}\` on ${quote(destination ?? '')}, which does not have it.`;
  }
  return undefined;
}
