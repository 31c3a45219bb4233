import type { GitCommand } from '../../text/git-command.js';
import type { Log } from '../types.js';

const OPTION_WITH_VALUE =
  /^(?:-n|--max-count|--since|--until|--after|--before|--author|--grep|--date|--format|--skip|-S|-G)$/;
const FILTER = /^(?:--$|--(?:no-merges|merges|grep|author|until|before|skip|follow|diff-filter)|-[SG])/;
const MANY_REFS = /^--(?:all|branches|remotes|tags|left-right)/;

/** What the command line of a log says about its output. */
export function describeLog(command: GitCommand | undefined): Pick<Log, 'order' | 'reach' | 'format'> {
  if (!command) return { order: 'either', reach: 'unknown' };
  const { name, args, pipe } = command;
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const revisions = options.filter((arg, at) => !arg.startsWith('-') && !OPTION_WITH_VALUE.test(options[at - 1] ?? ''));
  const format = args.map((arg) => /^--(?:pretty|format)=(?:t?format:)?(.*%.*)$/.exec(arg)?.[1]).find(Boolean);
  if (args.includes('--no-walk') || /sort/.test(pipe) || (name === 'show' && revisions.length > 1))
    return { order: 'any', reach: 'several', format };
  const order = args.includes('--reverse') !== /\btac\b|tail -r/.test(pipe) ? 'oldest-first' : 'newest-first';
  if (args.some((arg) => MANY_REFS.test(arg)) || revisions.length > 1 || revisions[0]?.includes('...'))
    return { order, reach: 'several', format };
  const fromHead = revisions.every((revision) => /^(?:.*\.\.)?(?:HEAD)?$/.test(revision));
  const isFiltered =
    args.some((arg) => FILTER.test(arg)) ||
    /grep|tail|sed|awk/.test(pipe) ||
    (order === 'oldest-first' && /head/.test(pipe));
  return { order, reach: fromHead && !isFiltered ? 'head' : 'one-line', format };
}
