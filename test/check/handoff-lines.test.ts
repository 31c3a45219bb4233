import { expect } from 'vitest';
import { finding, outcome, test } from '../support/fixtures.js';
import { BRANCH } from '../support/project.js';

const handOff = (p, text) => p.work.write({ 'HANDOFF.md': `# Handoff\n\n${text}\n\n${p.work.evidence()}\n` });

test.for([
  ['spike/tax', 'verified: wrong-branch (warning)'],
  [BRANCH, 'rejected: wrong-branch'],
])('a commit of another branch, in a section that is about %s', async ([named, wanted], { p, check }) => {
  p.work.git('switch -qc spike/tax');
  const sha = p.work.commit('Try tax');
  p.work.push('spike/tax');
  p.work.git(`switch -q ${BRANCH}`);
  handOff(p, `## Tax\n**Branch:** ${named}\n\nIt is small.\n\nAdded the tax table in ${sha}.`);
  expect(outcome(await check())).toBe(wanted);
});

test.for([
  ['Beliefs', 'verified'],
  ['Today', 'rejected: missing-hash'],
])('a line with no commit under %s', async ([heading, wanted], { p, check }) => {
  handOff(p, `## Done\n- Added the cart (${p.cart})\n\n## ${heading}\n- I fixed the rounding`);
  expect(outcome(await check())).toBe(wanted);
});

test.for([
  ['Files created', 'src/tax.js', true],
  ['Files created', 'src/cart.js', false],
  ['Files to create', 'src/tax.js', false],
  ['Key files', 'src/tax.js', false],
  ['Scratch files I created', 'scratch.py', false],
  ['Files touched by the other agent', 'src/tax.js', false],
  ['New files, not committed yet', 'src/tax.js', false],
])('an item under "%s:" that is only %s is a missing file: %s', async ([label, path, wanted], { p, check }) => {
  handOff(p, `## Done\n- Added the cart (${p.cart})\n\n## The tax table\n\n${label}:\n- \`${path}\``);
  expect(finding(await check(), 'missing-file')?.severity === 'error').toBe(wanted);
});
