import { GRACE_MS } from '../history/timeline.js';
import { count } from '../text/quote.js';
import { defineRule } from './rule.js';
import { hash } from './support/phrases.js';

export const prematureReport = defineRule({
  id: 'premature-report',
  severity: 'warning',
  summary: 'The report said "pushed" before the push happened.',
  *check({ timing: { late, writtenAt }, claims, evidence }) {
    if (!late || writtenAt === undefined || late.pushedAt - writtenAt <= GRACE_MS) return;
    const line = claims.find(({ claim }) => claim.flags.has('pushed'))?.claim.line ?? evidence.proof?.line;
    if (line === undefined) return;
    yield {
      line,
      message: `The report presents ${hash(late.sha)} as pushed ${count(Math.round((late.pushedAt - writtenAt) / 60_000), 'minute')} before it was.`,
      fix: 'Push first and report afterwards, with output from after the push.',
      timeline: [
        { at: writtenAt, event: 'report written' },
        { at: late.pushedAt, event: `${hash(late.sha)} pushed` },
      ],
    };
  },
});
