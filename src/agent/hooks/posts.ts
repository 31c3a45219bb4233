import type { Checkout } from '../../git/checkout.js';
import { programOf } from '../../text/shell.js';
import { type Arguments, hasOption, option, readArguments } from '../shell/arguments.js';
import type { Step } from '../shell/step.js';
import { isKnown, UNKNOWN } from '../shell/unknown.js';

/** A text that a command would post on a pull request. */
interface Post {
  body: string;
  /** Only running the script would tell the rest, which may hold the hashes or the proof. */
  hasGaps: boolean;
  surface: 'description' | 'comment' | 'review';
  repository?: string;
  branch?: string;
  base?: string;
  /** It opens the pull request. */
  isNew: boolean;
  /** It opens the pull request and names no base, so git's settings tell the base. */
  hasDefaultBase: boolean;
  number?: string;
  /** It names its pull request in a way that may mean another branch's. */
  mayBeForAnother: boolean;
}

export interface Draft extends Post {
  checkout: Checkout;
  /** What the script does to the branch first. */
  follows?: 'push' | 'commit';
}

const SURFACES = new Map<string, Post['surface']>([
  ['create', 'description'],
  ['new', 'description'],
  ['edit', 'description'],
  ['comment', 'comment'],
  ['review', 'review'],
]);
const TAKES_VALUE =
  /^(?:-[bFRHBtlmpT]|--(?:body|body-file|repo|head|base|title|milestone|template|(?:add-|remove-)?(?:label|reviewer|assignee|project)))$/;

const known = (text: string | undefined): string | undefined => (isKnown(text) ? text : undefined);

const TEA_TAKES_VALUE = /^(?:-[abdDlLmorRtv]|--(?!agit|allow|edits|draft|ready|help)[\w-]+)$/;
const TEA_ACTIONS: Readonly<Record<string, string>> = {
  create: 'create',
  c: 'create',
  edit: 'edit',
  e: 'edit',
  approve: 'review',
  lgtm: 'review',
  a: 'review',
  reject: 'review',
};

/** A command of Gitea's `tea`, as `gh` would be given it. A comment or a review is the words after the number. */
function asGh(args: readonly string[]): Arguments {
  const given = readArguments(args, TEA_TAKES_VALUE);
  const [group = '', ...rest] = [...given.operands, ...(given.rest ?? [])];
  const action = /^(?:comment|c)$/.test(group)
    ? 'comment'
    : /^(?:pulls?|pr)$/.test(group) && TEA_ACTIONS[rest.shift() ?? ''];
  const [number = '', ...words] = rest;
  const options = {
    '--body': option(given, '-d', '--description') ?? (action === 'edit' ? undefined : words.join(' ')),
    '--base': option(given, '-b', '--base'),
    '--head': option(given, '--head'),
    '--repo': option(given, '-r', '--repo')?.match(/^[\w-]+\/[^/]+$/)?.[0],
    '--help': option(given, '-h', '--help'),
  };
  const entries = Object.entries(options).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return { operands: ['pr', action || '', number], options: new Map(entries) };
}

export function postOf({ words: [program, ...args], read, variable }: Step): Post | undefined {
  const name = programOf(program);
  if (name !== 'gh' && name !== 'tea') return undefined;
  const given = name === 'gh' ? readArguments(args, TAKES_VALUE) : asGh(args);
  const [group, action = '', operand] = given.operands;
  const surface = group === 'pr' ? SURFACES.get(action) : undefined;
  if (!surface || hasOption(given, '--dry-run', '--help')) return undefined;
  const file = option(given, '-F', '--body-file');
  const whole = file === undefined ? option(given, '-b', '--body') : read(file);
  const body = whole?.replace(UNKNOWN, '…');
  if (!body || /^[…\s]*$/.test(body)) return undefined;
  const isNew = action === 'create' || action === 'new';
  const selector = (isNew ? option(given, '-H', '--head') : operand) ?? '';
  const [, linked, number] =
    (!isNew && /^(?:https?:\/\/[^/]+\/([^/]+\/[^/]+)\/pull\/|#)?(\d+)(?:$|[/#?])/.exec(selector)) || [];
  const mayBeForAnother = number !== undefined || !isKnown(selector);
  const base = option(given, '-B', '--base');
  return {
    body,
    hasGaps: body !== whole,
    surface,
    repository: known(option(given, '-R', '--repo') ?? linked ?? variable('GH_REPO')),
    branch: (!mayBeForAnother && selector.replace(/^.*:/, '')) || undefined,
    base: known(base),
    isNew,
    hasDefaultBase: isNew && base === undefined,
    number,
    mayBeForAnother,
  };
}
