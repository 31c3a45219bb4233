import { quote, shellWord } from '../text/quote.js';
import { reportRule } from './rule.js';
import { untouchedPaths } from './support/paths.js';

export const untouchedFile = reportRule({
  id: 'untouched-file',
  severity: 'warning',
  summary: "The branch touches a named path, but not in the claim's own commits.",
  async check(report) {
    return (await untouchedPaths(report)).map(({ backed: { claim, commits, backing }, path, isOnBranch }) => {
      // A range, or a commit stated for the whole report, stands for more commits than it names.
      if (!isOnBranch || backing !== 'own' || commits.some(({ startsRange }) => startsRange)) return undefined;
      return {
        line: claim.line,
        claim,
        message: `${quote(path)} is changed on the branch, but not by \`${commits[0]?.cited}\`, which the claim cites.`,
        fix: 'Cite the commit that changed it.',
        commands: [`git log --oneline -5 -- ${shellWord(`*${path}`)}`],
      };
    });
  },
});
