import { parseArgs } from 'node:util';
import { gitCommandOf } from '../../text/git-command.js';
import type { Step } from './script.js';
import { UNKNOWN } from './shell-texts.js';

/** A text that a script would post on a pull request. */
export interface Draft {
  body: string;
  /** Only running the script would tell the rest, which may hold the hashes or the proof. */
  hasGaps: boolean;
  surface: 'description' | 'comment' | 'review';
  directory: string;
  repository?: string;
  branch?: string;
  base?: string;
  /** It names its pull request by number or link, which may be another branch's. */
  mayBeForAnother: boolean;
  /** What the script does to the branch first. */
  follows?: 'push' | 'commit';
}

const SURFACES: Readonly<Record<string, Draft['surface']>> = {
  create: 'description',
  new: 'description',
  edit: 'description',
  comment: 'comment',
  review: 'review',
};
const value = (short?: string) => ({ type: 'string', ...(short && { short }) }) as const;
const OPTIONS = {
  body: value('b'),
  'body-file': value('F'),
  repo: value('R'),
  head: value('H'),
  base: value('B'),
  title: value('t'),
};

function draftOf({ values: words, directory, read }: Step, follows: Draft['follows']): Draft | undefined {
  const args = words.slice(1);
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false });
  const given = (name: keyof typeof OPTIONS): string | undefined => {
    const text = values[name];
    return typeof text === 'string' && (name.startsWith('body') || !text.includes('\0')) ? text : undefined;
  };
  const [group, action = '', pull] = positionals;
  const surface = group === 'pr' && Object.hasOwn(SURFACES, action) ? SURFACES[action] : undefined;
  const file = given('body-file');
  const whole = surface && (file === undefined ? given('body') : read(file));
  const body = whole?.replace(UNKNOWN, '…');
  if (!surface || !body || body === '…' || values['dry-run'] || values.help) return undefined;
  const selector =
    /^(?:edit|comment|review)$/.test(action) && args[args.indexOf(action) + 1] === pull ? pull : undefined;
  const isByNumber = selector !== undefined && /^#?\d+$|^https?:|\0/.test(selector);
  return {
    body,
    hasGaps: body !== whole,
    surface,
    directory,
    follows,
    repository: given('repo') ?? /^https?:\/\/[^/]+\/([^/]+\/[^/]+)/.exec(selector ?? '')?.[1],
    branch: (given('head') ?? (isByNumber ? undefined : selector))?.replace(/^.*:/, ''),
    base: given('base'),
    mayBeForAnother: isByNumber,
  };
}

/** The posts of a script whose text can be told without running it. */
export function draftsOf(steps: readonly Step[]): Draft[] {
  let follows: Draft['follows'];
  return steps.flatMap((step) => {
    const name = gitCommandOf(step.words)?.name ?? '';
    if (/^(?:commit|merge|rebase|cherry-pick|revert|am|pull|switch|checkout)$/.test(name)) follows = 'commit';
    if (name === 'push') follows ??= 'push';
    return (/(?:^|\/)gh$/.test(step.words[0] ?? '') && draftOf(step, follows)) || [];
  });
}
