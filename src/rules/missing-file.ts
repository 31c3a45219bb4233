import { quote, shellWord } from '../text/quote.js';
import { reportRule } from './rule.js';
import { untouchedPaths } from './support/paths.js';

export const missingFile = reportRule({
  id: 'missing-file',
  severity: 'error',
  summary: 'A path said to be added or changed is not touched on the branch.',
  *check(report) {
    const branch = quote(report.facts.branch);
    for (const {
      backed: { claim },
      path,
      isOnBranch,
    } of untouchedPaths(report)) {
      if (isOnBranch) continue;
      yield {
        line: claim.line,
        claim,
        message: `The report says that ${quote(path)} was added or changed, but ${report.facts.base ? `no commit of ${branch} touches it` : `${branch} had no such file`}.`,
        fix: 'The file may be untracked or ignored. Commit and push it, or correct the path.',
        commands: [`git status --short --ignored -- ${shellWord(path)}`],
      };
    }
  },
});
