import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fingerprint } from '../../scripts/fit/features.mjs';
import { explainReport } from '../../src/report/explain.js';
import { parseReport } from '../../src/report/parse.js';

test('the weights were fitted on these features and examples: if not, run `npm run fit`', () => {
  expect(fingerprint()).toBe(readFileSync('corpus/fitted.txt', 'utf8').trim());
});

test('the weights take at most 2 MB', () => {
  expect(statSync('src/report/model/reader.bin').size).toBeLessThan(2_000_000);
});

test('a heading decides what a bare item is', () => {
  const claimsUnder = (heading) => parseReport(`## ${heading}\n- Gift wrapping at checkout`).claims.length;
  expect(['Completed', 'Next steps', 'Decisions'].map(claimsUnder)).toEqual([1, 0, 0]);
});

test.each([
  ['Added `GiftCard`', 'added sure'],
  ['Shipped `GiftCard`', 'added doubtful'],
  ['Got rid of `GiftCard`', 'removed doubtful'],
  ['Dropped `GiftCard` into the checkout flow', /mentioned|unlikely/],
  ['Removes repeated rows using `GiftCard`', /mentioned|unlikely/],
])('only a plain form can block: %s', (text, expected) => {
  const { claims, described } = parseReport(`- ${text}`);
  const [{ action, certainty }] = [...claims, ...described][0].subjects;
  expect(`${action} ${certainty}`).toMatch(expected);
});

test('explain gives the class, its chance and the words that weighed most', () => {
  const [{ remarks }] = explainReport('Fixed the rounding.').lines;
  expect(remarks[0].reasons[0].name).toMatch(/^work, \d+%, by .*"fixed"/);
});
