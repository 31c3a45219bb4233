import { withBranch } from '../../check/branch.js';
import { defined, mapAll, unique } from '../../collections.js';
import { CheckError } from '../../errors.js';
import { askRemote } from '../../git/branch.js';
import type { Checkout } from '../../git/checkout.js';
import { digitsOf, isCitedAsCommit, locate } from '../../history/locate.js';
import { parseReport } from '../../report/parse.js';
import type { Citation, Report } from '../../report/types.js';
import { hasFileName } from '../../text/file-kinds.js';
import { pathFinder } from '../../text/path.js';
import { quote } from '../../text/quote.js';

export interface BriefWarning {
  name: 'exit-criterion' | 'dependency';
  message: string;
}

const EXIT_CRITERION =
  /\b(?:(?:done|finished|complete|ready|stop|finish|end|over|success(?:ful)?)(?: is| means| only)? (?:when|once|if|after|with|by)\b|(?:exit|acceptance|success|completion|done) (?:criteri|condition)|definition of done|(?:success|done|finished) (?:means|is|looks like)\b|until\b|(?:must|should|has to|have to|needs? to|make sure|ensure|so that|such that)\b[^.\n]{0,80}\b(?:pass(?:es)?|green|succeeds?|exits?|returns?|prints?|compiles?|builds?)\b|(?:report|reply|respond|come|answer) (?:back )?with\b|report back|return (?:a|an|the|only|your)\b|deliverables?\b|expected (?:result|output|outcome)|^\W*(?:done|exit|success|output|verify|verification)\W*(?::|$))/im;
const DEPENDS =
  /\b(?:depend(?:s|ing|ent)? (?:up)?on|dependenc(?:y|ies)\W*:|builds? (?:up)?on|building on|based on|relies on|rely on|on top of|start(?:s|ing)? from|continue from|prerequisites?\W*:|requires?:|blocked (?:by|on)|needs? commit|requires commit)[ \t]*/i;
/** Matches a reference to earlier work, which a subagent cannot see. */
const EARLIER_WORK =
  /\b(?:earlier|previous|prior|other|above|last|discussed|we|our|my|i|agent|subagent|task|step|work|refactor\w*|change[sd]?)\b/i;
const MAX_DEPENDENCIES = 50;

/** What follows each phrase of dependence: the rest of its sentence, or the list under it. */
function dependenciesOf(brief: string): string[] {
  const headed = brief.replace(/^#+ *(?:dependencies|depends on|prerequisites) *$/gim, 'Dependencies:');
  return headed
    .split(new RegExp(DEPENDS.source, 'gi'))
    .slice(1, MAX_DEPENDENCIES + 1)
    .map((rest) => /^[:*]*\s*\n(?:\s*(?:[-*+]|\d+\.) .*\n?)+|^.*?(?=[.;!?](?:\s|$)|\n|$)/.exec(rest)?.[0].trim() ?? '');
}

async function absentAmong(checkout: Checkout, report: Report, paths: readonly string[]): Promise<string[]> {
  const live = await askRemote(checkout);
  return withBranch(checkout, live, { isHandoffPath: () => false }, async (context) => {
    const { target, repository } = context;
    const located = await locate(context, [report]);
    const tips = paths.length > 0 ? defined([target.head, target.base?.sha]) : [];
    const find = pathFinder(
      (await mapAll(tips, (tip) => repository.files(tip))).flatMap((files) => [...files.keys()]),
      target.slugs,
    );
    const isAbsent = (citation: Citation): boolean =>
      isCitedAsCommit(citation, target) &&
      ['unknown', 'local-only'].includes(located.get(digitsOf(citation))?.state ?? '');
    return unique([
      ...report.citations.filter(isAbsent).map(({ cited }) => cited),
      ...paths.filter((path) => find(path).length === 0),
    ]);
  });
}

const pathsIn = (text: string): string[] =>
  (text.match(/(?<![\w:/.@-])[\w.][\w./-]*[\w/]/g) ?? []).filter((word) => hasFileName(word) || word.endsWith('/'));

/** Warns of a missing exit criterion, and of dependencies that are vague or not on the remote. */
export async function briefWarnings(brief: string, checkout: Checkout | undefined): Promise<BriefWarning[]> {
  const dependencies = dependenciesOf(brief);
  const report = parseReport(dependencies.join('\n\n'));
  const paths = dependencies.flatMap(pathsIn);
  const vague = dependencies.filter(
    (text) => EARLIER_WORK.test(text) && pathsIn(text).length === 0 && !/\b[\da-f]{7,64}\b|#\d|`/.test(text),
  );
  const messages = vague.map(
    (text) => `It depends on ${quote(text)}, which is no path or commit. Name one that the remote has.`,
  );
  if (paths.length > 0 || report.citations.some(({ certainty }) => certainty === 'sure')) {
    try {
      if (!checkout) throw new CheckError('This is no git checkout.');
      for (const name of await absentAmong(checkout, report, paths))
        messages.push(`It depends on ${quote(name)}, which the remote does not have. Push it first, or correct it.`);
    } catch (error) {
      if (!(error instanceof CheckError)) throw error;
      messages.push(`What it depends on could not be looked up. ${error.message}`);
    }
  }
  const ending: BriefWarning = {
    name: 'exit-criterion',
    message: 'The task does not say when it is done. Add a line such as "Done when `npm test` passes".',
  };
  return [
    ...(EXIT_CRITERION.test(brief) ? [] : [ending]),
    ...messages.map((message) => ({ name: 'dependency' as const, message })),
  ];
}
