import { inBatches } from '../collections.js';
import type { Result } from '../judge/result.js';

const CLAIMS_A_PIECE = 1000;
const PLACEHOLDER = '"claims": null';

export const renderJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** The same text as `renderJson` gives, in pieces. As one string, 50,000 claims would double the run's memory. */
export function* jsonPieces(result: Result): Generator<string> {
  const reports = result.reports.map((report) => ({ ...report, claims: null }));
  const [opening = '', ...rests] = renderJson({ ...result, reports }).split(PLACEHOLDER);
  yield opening;
  for (const [at, { claims }] of result.reports.entries()) {
    yield '"claims": [';
    for (const [index, piece] of inBatches(claims, CLAIMS_A_PIECE).entries())
      yield `${index > 0 ? ',' : ''}${JSON.stringify(piece, null, 2).slice(1, -2).replaceAll('\n', '\n      ')}`;
    yield `${claims.length > 0 ? '\n      ' : ''}]${rests[at]}`;
  }
}
