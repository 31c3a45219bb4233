import { unseal } from '../text/prose.js';
import type { Report } from './types.js';

const placeless = (key: string, value: unknown): unknown =>
  key === 'line' || key === 'block' || key === 'reasons' ? undefined : value;

/** A key that is equal for two revisions exactly when they paste the same output. */
export const evidenceKey = ({ evidence, unreadable }: Report): string =>
  JSON.stringify([evidence, unreadable], (key, value) =>
    key === 'repository' || key === 'isLinked' ? undefined : placeless(key, value),
  );

/** A key that is equal for two revisions exactly when they have the same claims and evidence. */
export function contentKey({ claims, evidence, unreadable }: Report): string {
  const said = claims.map(({ text, scopes }) => [
    unseal(text).replace(/\s+/g, ' '),
    scopes.slice(2).map((scope) => scope[0]?.cited),
  ]);
  return JSON.stringify([said, evidence, unreadable], placeless);
}

/** The author's text, with whitespace collapsed. */
export const normalisedText = ({ lines }: Report): string => unseal(lines).join(' ').replace(/\s+/g, ' ').trim();
