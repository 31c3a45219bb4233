import type { Config } from '../config/config.js';
import type { Survey } from '../git/survey.js';
import { resolve } from '../resolve/resolve.js';
import type { Case, Submission, Target } from '../resolve/types.js';
import { judge } from './judge.js';
import type { ReportResult } from './result.js';

export interface Judged {
  case: Case;
  result: ReportResult;
}

/** Resolves and judges, then lets `conclude` see all reports together. It repeats with more history while any answer is open. */
export function verifyAll<T>(
  survey: Survey,
  target: Target,
  submissions: readonly Submission[],
  config: Config,
  conclude: (judged: Judged[]) => T,
): Promise<T> {
  return survey.decide(async () => {
    const cases = await resolve(survey, target, submissions, config['hash-per-claim']);
    return conclude(cases.map((each) => ({ case: each, result: judge(each, config) })));
  });
}

export const verifiedCases = (judged: readonly Judged[]): Case[] =>
  judged.filter(({ result }) => result.verdict === 'verified').map((each) => each.case);
