import { quote, shellWord } from '../text/quote.js';
import { defineRule } from './rule.js';
import { allMatches } from './support/subjects.js';

export const untouchedFile = defineRule({
  id: 'untouched-file',
  severity: 'warning',
  summary: "The branch changes a named path or name, but not in the claim's own commits.",
  contradicts: true,
  async check(report) {
    const elsewhere = (await allMatches(report)).filter(({ match }) => match.state === 'elsewhere');
    return elsewhere.map(({ claim, commits, subject: { kind, text } }) => ({
      line: claim.line,
      claim,
      message: `${quote(text)} is changed on the branch, but not by \`${commits[0]?.cited}\`, which the claim cites.`,
      fix: 'Cite the commit that changed it.',
      commands: [`git log --oneline -5 ${kind === 'path' ? `-- ${shellWord(`*${text}`)}` : shellWord(`-S${text}`)}`],
    }));
  },
});
