import { mapAll } from '../collections.js';
import type { RuleLevels } from '../config/config.js';
import { branchChange, codeChange } from '../history/changes.js';
import type { AddressedRequest } from '../history/types.js';
import { isWholeReport } from '../match/facts.js';
import type { Omission } from '../match/omissions.js';
import { checkRequest } from '../match/requests.js';
import { termsFor } from '../match/whole.js';
import type { Report } from '../report/types.js';
import type { Overview } from '../rules/rule.js';
import { placeOf, saysTestsPass } from '../rules/support/omissions.js';
import { ownersMatcher } from '../text/globs.js';
import { excerpt } from '../text/quote.js';
import { groundsOf } from './claims.js';
import type { Judged } from './judge.js';
import type { Result, Unmentioned } from './result.js';
import { findingsOf, runRules } from './run.js';

export interface Review extends Pick<Overview, 'context' | 'owesReport' | 'withdrawn' | 'unread' | 'references'> {
  judged: readonly Judged[];
  levels: RuleLevels;
  mustMention?: readonly string[];
  /** What tells of the change besides the reports, such as the title. */
  otherTexts?: readonly Report[];
  promised?: readonly AddressedRequest[];
}

/** Runs the rules that look at all reports together, and finds what none of them mentions. */
export async function review({
  judged,
  levels,
  otherTexts = [],
  mustMention = [],
  promised = [],
  ...given
}: Review): Promise<Pick<Result, 'findings' | 'unmentioned' | 'mustMention' | 'requests'>> {
  const standing = judged.filter(
    ({ result }) => result.verdict !== 'no-claims' && (result.verdict !== 'superseded' || result.isCured),
  );
  const reports = standing.map(({ report }) => report);
  const verified = standing
    .filter(({ result }) => result.verdict === 'verified' || result.isCured)
    .map(({ report }) => report);
  // "All tests pass" claims no work, and is still held against the tests that were switched off.
  const testResults = judged
    .filter(({ result, report }) => result.verdict === 'no-claims' && saysTestsPass(report))
    .map(({ report }) => report);
  const telling = [...reports, ...testResults];
  const { found, named } = await findOmissions({ ...given, reports: telling, verified }, otherTexts, mustMention);
  const omissions = reports.length > 0 ? found : found?.filter(({ how }) => how === 'skipped');
  const pull = given.context?.target.pull;
  // A description that claims nothing still closes its issues.
  const promising = judged.filter(({ result }) => result.verdict !== 'superseded' || result.isCured);
  const requests = await mapAll(promised, async (request) => {
    const by = promising.find(({ report }) => report.source === request.by);
    return by && checkRequest(request, by.report);
  });
  const outcomes = await runRules(
    (rule) =>
      rule.review?.({ ...given, reports: rule.listsOmissions ? telling : reports, verified, omissions, requests }),
    levels,
  );
  const toListed = (each: Omission): Unmentioned => ({
    path: each.file.path,
    kind: each.kind,
    detail: each.detail,
    line: each.line,
    url: pull?.linkTo(placeOf(each)),
  });
  return {
    findings: findingsOf(outcomes, { pull }),
    requests:
      requests.length > 0
        ? requests.map(({ request: { url, text }, state, matches }) => ({
            url,
            text: excerpt(text, 200),
            state,
            ...groundsOf(matches, pull),
          }))
        : undefined,
    unmentioned: omissions?.map(toListed),
    mustMention: named?.length ? named.map(toListed) : undefined,
  };
}

/** Finds the changes that no report mentions. In a checkout that needs a description, as other posts are unknown. */
async function findOmissions(
  { context, reports }: Overview,
  otherTexts: readonly Report[],
  mustMention: readonly string[],
): Promise<{ found?: Omission[]; named?: Omission[] }> {
  if (!context || !reports.some((report) => context.target.pull || isWholeReport(report))) return {};
  const change = await (mustMention.length > 0 ? branchChange : codeChange)(context);
  if (!change) return { found: [] };
  const { asOther, omissionsOf, unnamedAmong } = await import('../match/omissions.js');
  const said = [...reports.map(({ parsed }) => parsed), ...otherTexts];
  const isListed = ownersMatcher(mustMention);
  const listed = change.files.filter(({ path, oldPath = path }) => isListed(path) || isListed(oldPath));
  const unnamed = unnamedAmong(listed, said, change);
  return {
    found: await omissionsOf(termsFor(said, context.target), change, unnamed),
    named: listed.filter((file) => !unnamed.includes(file)).map((file) => asOther(file)),
  };
}
