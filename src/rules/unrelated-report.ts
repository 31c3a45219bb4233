import { describeFiles } from '../examine/names.js';
import { overlapOf, speaksThroughout } from '../examine/overlap.js';
import { isDependencyPath, isDocumentPath, isLockPath } from '../text/file-kinds.js';
import { listed, quote } from '../text/quote.js';
import { reportRule } from './rule.js';

/** Fitted on real pull requests; see docs/performance.md. */
const LEAST_SCORE = { withFiles: 0.51, withChangedLines: 0.012, forOneName: 0.006 };
/** It takes this many foreign names to tell, or one in a text of this many different words. */
const ENOUGH_NAMES = 3;
const ENOUGH_WORDS = 25;

export const unrelatedReport = reportRule({
  id: 'unrelated-report',
  severity: 'error',
  summary: 'The report names enough to tell, and as a whole it describes some other change.',
  disputesReport: true,
  hidesLine: true,
  async check(report) {
    const overlap = await overlapOf(report);
    const [first] = overlap?.foreign ?? [];
    if (!overlap || !first) return [];
    const { score, closeness, foreign, size, diff } = overlap;
    if (score >= LEAST_SCORE.withFiles) return [];
    if (foreign.length < ENOUGH_NAMES && !(speaksThroughout(report) && size >= ENOUGH_WORDS)) return [];
    // The description of an upgrade tells of the dependency's code, which is not in this repository.
    const paths = diff.files.map(({ path }) => path).filter((path) => !isDocumentPath(path) || isDependencyPath(path));
    if (paths.some(isLockPath) && paths.filter(isDependencyPath).length > paths.length / 2) return [];
    if (score * closeness() >= (foreign.length === 1 ? LEAST_SCORE.forOneName : LEAST_SCORE.withChangedLines))
      return [];
    return [
      {
        line: first.line,
        message: `The report seems to describe another change. It speaks of ${listed(foreign.map(({ text }) => quote(text)))}, which no changed file holds, and the change is to ${describeFiles(diff)}.`,
        fix: 'Describe what this branch changes, or push the work that the report describes.',
        commands: ['git status --short'],
      },
    ];
  },
});
