import * as core from '@actions/core';
import type { Result } from '../verify/result.js';

/** The runner shows this many annotations of each level for a step. */
const MOST_ANNOTATIONS = 10;
const LONGEST_ANNOTATION = 4000;

/** The runner obeys `::` at the start of a line and `##[` anywhere in it. */
const inert = (text: string): string => text.replaceAll('##[', '## [').replace(/^([^\S\n]*):(?=:)/gm, '$1: ');

export const info = (text: string): void => core.info(inert(text));
export const warn = (text: string): void => core.warning(inert(text));
export const fail = (text: string): void => core.setFailed(inert(text));

/** Puts each standing finding of a handoff on its line of the diff. */
export function annotate({ reports }: Result): void {
  const standing = reports.filter(({ source, verdict }) => source.path && verdict !== 'waived');
  for (const [level, write] of [
    ['error', core.error],
    ['warning', core.warning],
    ['note', core.notice],
  ] as const) {
    const found = standing.flatMap(({ source, findings }) =>
      findings.filter(({ severity }) => severity === level).map((finding) => ({ finding, file: source.path })),
    );
    for (const { finding, file } of found.slice(0, MOST_ANNOTATIONS)) {
      write(inert(`${finding.message}\n${finding.fix}`).slice(0, LONGEST_ANNOTATION), {
        file,
        startLine: finding.line ?? 1,
        title: `pushproof: ${finding.rule}`,
      });
    }
  }
}
