import { unique } from '../../collections.js';
import { unseal } from '../../text/prose.js';
import { KINDS } from '../labels.js';
import type { AddFeature } from '../model/features.js';
import { addRow, SEEDS } from '../model/weights.js';
import { tokensOf } from '../outline/tokens.js';
import { needsProof, type Report, type Surface } from '../types.js';

// Whether an agent's comment is a report: a regression over what its sentences were read as, and over its words.

const MAX_LENGTH = 3000;

export function postFeatures(report: Report, surface: Surface, add: AddFeature): void {
  const { kinds, statements, labels, hasSuggestion } = report;
  const claims = report.claims.filter(needsProof);
  const sentences = KINDS.reduce((sum, kind) => sum + kinds[kind], 0.01);
  const best = Math.max(0, ...[...claims, ...report.described].slice(0, 1000).map(({ chance }) => chance));
  const first = unseal(report.prose).findIndex((line) => line.trim()) + 1;
  add(`surface ${surface} ${hasSuggestion}`);
  for (const least of [0.3, 0.5, 0.65, 0.8, 0.9, 0.97]) add(`best ${least} ${best > least}`);
  for (const kind of KINDS) {
    add(`share ${kind}`, (3 * kinds[kind]) / sentences);
    add(`count ${kind}`, Math.log1p(kinds[kind]));
  }
  for (const each of unique(
    claims.map(({ kind, scopes, line }) => `${kind} ${scopes[0]?.length !== 0} ${line === first}`),
  ))
    add(`claim ${each}`, 1.5);
  for (const flag of unique(statements.flatMap(({ flags }) => [...flags]))) add(`flag ${flag}`, 1.5);
  const formsOf = (text: string): readonly string[] => tokensOf(text.slice(0, MAX_LENGTH)).forms;
  const forms = formsOf(unseal(report.prose).slice(0, 200).join('\n'));
  const words = unique(forms.flatMap((form, at) => [form, `${forms[at - 1] ?? '^'} ${form}`]));
  for (const word of words) add(`word ${word}`, 3 / Math.sqrt(words.length + 5));
  for (const word of unique(labels.slice(0, 10).flatMap(({ text }) => formsOf(unseal(text)))))
    add(`label ${word}`, 0.5);
}

/** The probability that a post is a report, from the regression's scores for "no" and "yes". */
export function chanceOfReport(report: Report, surface: Surface): number {
  const scores = new Float32Array(2);
  postFeatures(report, surface, (feature, amount) => addRow(scores, SEEDS.post, feature, amount));
  return 1 / (1 + Math.exp((scores[0] ?? 0) - (scores[1] ?? 0)));
}
