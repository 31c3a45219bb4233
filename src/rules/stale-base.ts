import { STALE_BASE_COMMITS } from '../resolve/timing.js';
import { count, quote, shellWord } from '../text/quote.js';
import { reportRule } from './rule.js';

export const staleBase = reportRule({
  id: 'stale-base',
  severity: 'warning',
  summary: 'The evidence was taken 50 or more commits behind the base.',
  *check({ testimony: { tip }, locations, facts, baseThen, moment }) {
    const sha = tip && locations.get(tip)?.sha;
    if (!sha || !baseThen || !facts.base || !facts.history.has(sha)) return;
    // An inherited handoff was not written against this base.
    if (moment.kind === 'committed' && !facts.own.includes(moment.commit)) return;
    const behind = facts.history.between([sha], baseThen).length;
    if (behind < STALE_BASE_COMMITS) return;
    yield {
      line: tip.line,
      message: `The evidence was taken ${count(behind, 'commit')} behind ${quote(facts.base.name)}, so what it says of the code may be out of date.`,
      fix: 'Bring the base into the branch and look again.',
      commands: [`git pull --no-rebase ${shellWord(facts.remoteName)} ${shellWord(`refs/heads/${facts.base.name}`)}`],
    };
  },
});
