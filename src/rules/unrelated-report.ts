import { pathsOf } from '../match/types.js';
import { fitOf } from '../match/whole.js';
import { listed, quote } from '../text/quote.js';
import { defineRule } from './rule.js';
import { firstClaimLine } from './support/claims.js';

export const unrelatedReport = defineRule({
  id: 'unrelated-report',
  severity: 'error',
  summary: 'The description as a whole is of some other change.',
  disputesReport: true,
  hidesLine: true,
  async check(report) {
    const fit = await fitOf(report);
    // Where the report names what is lacking, `missing-symbol` says so.
    if (!fit || (fit.unrelated !== 'likely' && fit.lacking?.length !== 0)) return [];
    const { foreign, change, unrelated } = fit;
    const names =
      foreign.length > 0
        ? ` It speaks of ${listed(foreign.map(({ text }) => quote(text)))}, which no changed file has.`
        : '';
    return [
      {
        line: foreign[0]?.line ?? firstClaimLine(report),
        message: `The report has ${unrelated === 'likely' ? 'next to nothing' : 'little'} in common with the change, which is to ${pathsOf(change.files)}.${names}`,
        fix: 'Describe what this branch changes, or push the work that the report describes.',
        commands: ['git status --short'],
        certainty: unrelated === 'likely' && foreign.length > 0 ? 'sure' : 'doubtful',
      },
    ];
  },
});
