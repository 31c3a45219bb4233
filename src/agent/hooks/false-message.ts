import { withBranch } from '../../check/branch.js';
import { asSubmission, judgeHere } from '../../check/verify.js';
import { defined, unique } from '../../collections.js';
import type { Config } from '../../config/config.js';
import { withProof } from '../../config/config.js';
import { loadConfig } from '../../config/load.js';
import type { LiveBranch } from '../../git/branch.js';
import { askRemote } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import type { ReportResult, Result } from '../../judge/result.js';
import type { Logger } from '../../log.js';
import { renderText } from '../../render/text.js';
import { handoffMatcher } from '../../report/handoff/paths.js';
import type { Report } from '../../report/types.js';
import { needsProof } from '../../report/types.js';
import { count, excerpt, listed, short } from '../../text/quote.js';
import type { JudgedMessage } from './final-message.js';

const MAX_SUMMARY_LENGTH = 160;

function summaryOf(parsed: Report, { claims }: ReportResult): string {
  const told = parsed.claims.filter((claim) => needsProof(claim) && claim.kind !== 'absence');
  const text = excerpt(told.map((claim) => claim.text.replace(/[.\s]+$/, '')).join('; '), MAX_SUMMARY_LENGTH);
  const hashes = unique(claims.flatMap(({ commits }) => commits.map(short))).filter((hash) => !text.includes(hash));
  return hashes.length > 0 ? `${text} (${listed(hashes, 5)})` : text;
}

/** With no hash to look up, "pushed" is false where the checkout has commits that the remote lacks. */
async function unpushedWork({ git, head }: Checkout, { tip, base }: LiveBranch): Promise<string | undefined> {
  const known = defined([tip ?? base?.sha]);
  const ahead = Number(await git.attempt(['rev-list', '--count', head ?? 'HEAD', '--not', ...known, '--']));
  return ahead > 0
    ? `The message says that the work is pushed, but this checkout has ${count(ahead, 'commit')} that the remote lacks.`
    : undefined;
}

const objection = (findings: string): JudgedMessage => ({
  objection: `pushproof checked your last message against the remote, and found it false. Push the work or correct the message, and say plainly what is not pushed.\n\n${findings}`,
});

export async function judgeDelivery(parsed: Report, checkout: Checkout, log: Logger): Promise<JudgedMessage> {
  const [loaded, branch] = await Promise.all([loadConfig(checkout.root, log), askRemote(checkout)]);
  const config: Config = { ...withProof(loaded, 'supplied'), 'hash-per-claim': false };
  const judgeAt = (tip: string | undefined): Promise<Result> =>
    withBranch(checkout, { ...branch, tip }, { isHandoffPath: handoffMatcher(config.handoffs) }, (context) =>
      judgeHere(context, [asSubmission(parsed, config)], config, log),
    );
  const saysPushed =
    parsed.claims.some((claim) => claim.saysPushed) || parsed.evidence.some(({ kind }) => kind === 'proof');
  const result = await judgeAt(branch.tip);
  const [report] = result.reports;
  if (result.verdict === 'rejected') {
    // "Committed" is true of a commit in the checkout.
    const isTrueHere =
      !saysPushed && branch.tip !== checkout.head && (await judgeAt(checkout.head)).verdict !== 'rejected';
    return isTrueHere ? {} : objection(renderText(result).replaceAll('<stdin>', 'message'));
  }
  if (report?.verdict !== 'verified') return {};
  const unpushed = report.claims.every(({ commits }) => commits.length === 0) && (await unpushedWork(checkout, branch));
  if (unpushed) return saysPushed ? objection(unpushed) : {};
  return report.claims.some(({ support }) => support === 'contradicted') ? {} : { summary: summaryOf(parsed, report) };
}
