import { LOG_COMMAND } from '../text/commands.js';
import { quote } from '../text/quote.js';
import { reportRule } from './rule.js';

export const missingHash = reportRule({
  id: 'missing-hash',
  severity: 'error',
  summary: 'A claim that work is done cites no commit.',
  lacks: ['hash'],
  hidesLine: true,
  *check({ claims }) {
    for (const { claim, backing } of claims) {
      if (backing !== 'none' || (claim.kind !== 'work' && claim.kind !== 'overall')) continue;
      yield {
        line: claim.line,
        claim,
        cause: 'no hash',
        message: `${quote(claim.text)} says that work is done, but cites no commit.`,
        fix: 'Put the hash of its pushed commit in the claim itself, as in `Added the limiter (<hash>)`. A hash inside pasted output does not count. If the work is not pushed, say so instead.',
        commands: [LOG_COMMAND],
      };
    }
  },
});
