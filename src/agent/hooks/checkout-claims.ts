import { defined } from '../../collections.js';
import type { LiveBranch } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import type { ReportResult } from '../../judge/result.js';
import type { Report } from '../../report/types.js';
import { count, quote, short } from '../../text/quote.js';

/** "Pushed the image to the registry" is not about git. */
const OTHER_DESTINATION =
  /\bpushed\b.*\bto (?!.*(?:branch|origin|remote|github|\bPR\b|pull request|repo|`|\w\/\w|main|master))/i;
export const ADMITS_LOCAL_WORK =
  /\b(?:not|n't|never) (?:yet |been |)push|unpushed|push (?:was rejected|failed)|\blocal(?:ly)?\b/i;

/** What a message says with no hash to look up, and only the checkout can show to be false. */
export async function untrueOfCheckout(
  { claims, prose }: Report,
  { commits }: ReportResult,
  { git, head = 'HEAD' }: Checkout,
  { tip, base }: LiveBranch,
): Promise<string | undefined> {
  const text = prose.join('\n');
  const pushes = claims.filter((claim) => claim.saysPushed && !OTHER_DESTINATION.test(claim.text));
  const lacking = async (sha: string, from: string | undefined): Promise<number> =>
    Number(await git.attempt(['rev-list', '--count', sha, '--not', ...defined([from]), '--']));

  const isSweeping = pushes.some(({ scopes }) => scopes[0]?.length === 0) && !ADMITS_LOCAL_WORK.test(text);
  const ahead =
    isSweeping && !commits.some(({ state }) => state === 'elsewhere') ? await lacking(head, tip ?? base?.sha) : 0;
  if (ahead > 0)
    return `The message says that the work is pushed, but this checkout has ${count(ahead, 'commit')} that the remote lacks.`;

  for (const { text: said, scopes } of base ? pushes : []) {
    const destination = /\bpushed (?:\S+ ){0,3}?(?:straight |directly )?to `?(?:origin\/)?([^\s`,]*\w)/i.exec(
      said,
    )?.[1];
    const [cited] = destination === base?.name ? (scopes[0] ?? []) : [];
    if (cited && (await lacking(cited.cited, base?.sha)) > 0)
      return `The message puts \`${short(cited.cited)}\` on ${quote(destination ?? '')}, which does not have it.`;
  }
  return undefined;
}
