import type { ResolvedReport, SourceLocation } from '../../history/types.js';
import type { Omission } from '../../match/omissions.js';
import { quote } from '../../text/quote.js';

export const saysTestsPass = ({ claims }: ResolvedReport): boolean =>
  claims.some(({ claim }) => claim.flags.has('passes'));

export const placeOf = ({ file: { sha, path }, line, isRemoved }: Omission): SourceLocation => ({
  sha,
  path,
  line,
  isRemoved,
});

export const omissionProblem = (omission: Omission): { message: string; place: SourceLocation } => ({
  message: `${quote(omission.file.path, 200)} ${omission.detail}.${omission.isRequired ? ' The config says that a report must name this file where it tells of its work.' : ''}`,
  place: placeOf(omission),
});
