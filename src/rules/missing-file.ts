import { quote, shellWord } from '../text/quote.js';
import { reportRule } from './rule.js';
import { untouchedPaths } from './support/paths.js';

export const missingFile = reportRule({
  id: 'missing-file',
  severity: 'error',
  summary: 'A path said to be added or changed is not touched on the branch.',
  hidesLine: true,
  async check(report) {
    const { branch, base } = report.target;
    const missing = (await untouchedPaths(report)).filter(({ isOnBranch }) => !isOnBranch);
    return missing.map(({ backed: { claim }, path }) => ({
      line: claim.line,
      claim,
      message: `The report says that ${quote(path)} was added or changed, but ${base ? `no commit of ${quote(branch)} touches it` : `${quote(branch)} had no such file`}.`,
      fix: 'The file may be untracked or ignored. Commit and push it, or correct the path.',
      commands: [`git status --short --ignored -- ${shellWord(path)}`],
    }));
  },
});
