import type * as Reader from './report/types.js';
import { unseal } from './text/prose.js';

export interface Citation extends Omit<Reader.Citation, 'isInClaim' | 'isLinked' | 'reasons'> {}

/** A sentence, item or row that says work is done, committed, pushed or missing. */
export interface Claim {
  kind: Reader.ClaimKind;
  line: number;
  lastLine: number;
  text: string;
  /** Paths said to be changed or, in an absence claim, missing. */
  paths: readonly string[];
  order?: Reader.Order;
  saysCommitted: boolean;
  saysPushed: boolean;
  saysTestsPass: boolean;
  saysEmpty: boolean;
}

/** What a text claims, cites and pastes. */
export interface Report {
  /** Why it cannot be read; everything else is then empty. */
  unreadable?: string;
  /** Why some of its characters are lost. */
  encodingWarning?: string;
  claims: Claim[];
  evidence: Reader.Evidence[];
  /** Every hex token that may be a commit, in order. */
  citations: Citation[];
  replaces: Reader.Replacement[];
}

/** Leaves out what only the reader and the rules use. */
export function toPublic(report: Reader.Report): Report {
  const { unreadable, encodingWarning, evidence, citations, replaces } = report;
  const claims = report.claims.map((claim): Claim => {
    const { kind, line, lastLine, text, paths, order, flags } = claim;
    const [saysCommitted, saysPushed] = [flags.has('committed'), flags.has('pushed')];
    return {
      kind,
      line,
      lastLine,
      text: unseal(text),
      paths,
      order,
      saysCommitted,
      saysPushed,
      saysTestsPass: flags.has('passes'),
      saysEmpty: flags.has('empty'),
    };
  });
  return { unreadable, encodingWarning, claims, evidence, citations, replaces };
}
