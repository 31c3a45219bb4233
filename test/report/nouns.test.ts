import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isReport } from '../../src/index.js';
import { Memory } from '../support/memory.js';
import { INVENTED } from '../support/project.js';

/** Words that speak for something other than work where they are not its object. */
const NOUNS =
  `todo plan review test status commit empty label description report upstream branch build deploy issue title draft
  question decision option example check suggestion revert rebase merge blame bisect next pending read-only pre-existing
  session worker author reviewer progress handoff release pipeline result summary note`.split(/\s+/);

const CLAIMS = [
  (one, other, hash) => `Fixed the ${one} ${other} (${hash}).`,
  (one, other, hash) => `Fixed the ${one} in the ${other} in ${hash}.`,
  (one, other, hash) => `I removed the ${one} from the ${other}, ${hash}.`,
  (one, other, hash) => `- Added a ${one} for ${other} errors — \`${hash}\``,
  (one, other, hash) => `## Changes\n- Made the ${one} ${other} in commit ${hash}`,
  (one, other, hash) => `## Changes to the ${one}\n- Added sorting by ${other} (${hash})`,
  (one, other, hash) => `- [x] The ${one} of the ${other} (${hash})`,
];

test("changing a claim's nouns never changes the verdict", async () => {
  const m = new Memory();
  const empty = m.commit('Wake up', {});
  const elsewhere = m.commit('Try it', undefined, { branch: 'spike' });
  m.commit('Add coupons');
  const hashes = {
    [m.cart]: 'verified',
    [INVENTED]: 'rejected',
    [`${INVENTED}9c`]: 'rejected',
    [empty]: 'rejected',
    [elsewhere]: 'rejected',
  };
  const noun = fc.constantFrom(...NOUNS);
  const property = fc.asyncProperty(
    fc.constantFrom(...CLAIMS),
    noun,
    noun,
    fc.constantFrom(...Object.keys(hashes)),
    async (claim, one, other, hash) => {
      const body = claim(one, other, hash);
      const { reports } = await m.judge(m.proved(body), { config: { rules: { 'missing-tests': 'off' } } });
      const isJudged = isReport({ surface: 'description', author: 'claude[bot]', authorType: 'Bot', body });
      expect([reports[0].verdict, isJudged], body).toEqual([hashes[hash], true]);
    },
  );
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 200) });
});
