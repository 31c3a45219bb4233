import { mapAll } from '../collections.js';
import { branchChange } from '../history/changes.js';
import { onBranch } from '../history/types.js';
import { evidenceCommands, PULL_COMMAND } from '../text/commands.js';
import { pathFinder } from '../text/path.js';
import { quote } from '../text/quote.js';
import { defineRule } from './rule.js';
import { describeCommit, hash, NO_HISTORY, pushAndWriting } from './support/phrases.js';

export const falseAbsence = defineRule({
  id: 'false-absence',
  severity: 'error',
  summary: 'The report says that work is missing, and the branch held it.',
  contradicts: true,
  async check(report) {
    const { target, repository, locations, timing } = report;
    const { tipThen, isCertain } = timing;
    const absences = report.claims.filter(({ claim }) => claim.kind === 'absence');
    if (!tipThen) return [];
    const namesPaths = absences.some(({ claim }) => claim.paths.length > 0);
    const find = pathFinder(namesPaths ? [...(await repository.files(tipThen)).keys()] : []);
    const found = await mapAll(absences, async ({ claim, commits }) => {
      const heldCommits = await mapAll(commits, async (citation) => {
        const location = locations.get(citation);
        const sha = onBranch(location) || location?.state === 'dropped' ? location?.sha : undefined;
        return sha && (await repository.reaches(tipThen, sha))
          ? `commit ${await describeCommit(report, sha)}`
          : undefined;
      });
      // A bare name that fits several files names none of them.
      const heldPaths = claim.paths.filter((path) => {
        const matches = find(path);
        return matches.includes(path) || (path.includes('/') ? matches.length > 0 : matches.length === 1);
      });
      // One that is found only in some folder may be a namesake, unless this branch worked on it.
      const isNamesake = async (path: string): Promise<boolean> =>
        !path.slice(0, -1).includes('/') &&
        !find(path).some((found) => found.startsWith(path)) &&
        target.base !== undefined &&
        !(await branchChange(report, tipThen))?.find(path).length;
      return [
        ...heldCommits.map((held) => ({ claim, held, mayBeNamesake: false })),
        ...(await mapAll(heldPaths, async (path) => ({
          claim,
          held: quote(path),
          mayBeNamesake: await isNamesake(path),
        }))),
      ];
    });
    return found.flat().map(({ claim, held, mayBeNamesake }) => ({
      line: claim.line,
      claim,
      cause: 'checkout out of step',
      certainty: isCertain && !mayBeNamesake ? claim.certainty : 'doubtful',
      message: `The report says that ${held} is missing, but ${quote(target.branch)} held it, at ${hash(tipThen)}.${isCertain ? '' : ` ${NO_HISTORY}`}`,
      fix: 'The work is safe on the remote, so do not redo it. Update the checkout, look again, and correct the report.',
      commands: [PULL_COMMAND, ...evidenceCommands(target)],
      timeline: pushAndWriting(timing),
    }));
  },
});
