import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { inBatches } from '../../collections.js';
import { MAX_BYTES } from '../../text/limits.js';
import { hasOption, option, readArguments } from './arguments.js';
import { statusOfTest } from './conditions.js';
import { SEPARATOR } from './expand.js';
import type { VirtualFiles } from './files.js';
import type { Exit, Step } from './step.js';
import type { Store } from './store.js';
import { isKnown, PROOF_MARK, unknown } from './unknown.js';

/** Holds `exit`, `return`, `break` or `continue` while that skips commands. It is a variable, so that a subshell undoes it. */
export const JUMP = ' jump';
const MAX_PATH_LENGTH = 4096;

interface ShellState {
  variables: Store;
  files: VirtualFiles;
}

type Builtin = (args: readonly string[], step: Step, shell: ShellState) => Exit;

const SILENT: Exit = { output: '' };
const prints = (line: string): Exit => ({ output: `${line}\n`, status: true });

const unescaped = (text: string): string =>
  text.replace(/\\([nt\\])/g, (_, letter: string) => ({ n: '\n', t: '\t' })[letter] ?? '\\');

function changeDirectory(target: string | undefined, { directory }: Step, { variables }: ShellState): Exit {
  const path = resolve(directory, target ?? unknown());
  variables.set('OLDPWD', directory);
  variables.set('PWD', path.length > MAX_PATH_LENGTH ? unknown() : path);
  // A folder that is not there yet may be made by an earlier command.
  return { output: '', status: (isKnown(path) && existsSync(path)) || undefined };
}

const cd: Builtin = (args, step, shell) => {
  const { operands, rest } = readArguments(args);
  const target = operands[0] ?? rest?.[0] ?? step.variable('HOME');
  return changeDirectory(target === '-' ? step.variable('OLDPWD') : target, step, shell);
};

function popDirectory({ variables }: ShellState): string | undefined {
  const stack = variables.get('DIRSTACK') ?? '';
  const end = stack.indexOf(SEPARATOR);
  variables.set('DIRSTACK', stack.slice(end + 1));
  return end === -1 ? undefined : stack.slice(0, end);
}

const pushd: Builtin = ([target], step, shell) => {
  const path = target ?? popDirectory(shell);
  shell.variables.set('DIRSTACK', step.directory + SEPARATOR + (shell.variables.get('DIRSTACK') ?? ''));
  return changeDirectory(path, step, shell);
};

const echo: Builtin = (args) => {
  const flags = /^-[neE]+$/.test(args[0] ?? '') ? (args[0] ?? '') : '';
  const text = args.slice(flags ? 1 : 0).join(' ');
  return { output: (flags.includes('e') ? unescaped(text) : text) + (flags.includes('n') ? '' : '\n'), status: true };
};

function formatted([format = '', ...values]: readonly string[]): string {
  const pieces = unescaped(format).split(/(%[-\d.]{0,10}[a-z%])/);
  const isSlot = (piece: string, at: number): boolean => at % 2 === 1 && piece !== '%%';
  const slots = pieces.filter(isSlot).length;
  const fill = (batch: string[]): string[] =>
    pieces.map((piece, at) => {
      if (!isSlot(piece, at)) return at % 2 === 1 ? '%' : piece;
      const value = batch.pop() ?? '';
      return piece === '%b' ? unescaped(value) : /^%[sd]$/.test(piece) ? value : unknown();
    });
  const batches = slots > 0 && values.length > 0 ? inBatches(values, slots) : [[]];
  if (batches.length * format.length > MAX_BYTES) return unknown();
  return batches.flatMap((batch) => fill(batch.reverse())).join('');
}

const printf: Builtin = (args, _, { variables }) => {
  const [name, rest] = args[0] === '-v' ? [args[1], args.slice(2)] : [undefined, args];
  const text = formatted(rest[0] === '--' ? rest.slice(1) : rest);
  if (name) variables.set(name, text);
  return { output: name ? '' : text, status: true };
};

const cat: Builtin = (args, { read }) => {
  const { options, operands, rest = [] } = readArguments(args);
  const paths = [...operands, ...rest];
  return options.size > 0 ? {} : { output: (paths.length > 0 ? paths : ['-']).map(read).join('') };
};

const tee: Builtin = (args, { directory, input }, { files }) => {
  const given = readArguments(args);
  for (const path of given.operands) files.write(resolve(directory, path), input, hasOption(given, '-a', '--append'));
  return { output: input };
};

const mkdir: Builtin = (args, { directory, disk }) => {
  for (const path of readArguments(args, /^-m$/).operands) disk.set(`folder ${resolve(directory, path)}`, 'made');
  return SILENT;
};

const read: Builtin = (args, { input }, { variables }) => {
  const given = readArguments(args, /^-[dnNptu]$/);
  const takesAll = option(given, '-d') === '' && given.operands.length === 1;
  for (const name of given.operands) variables.set(name, takesAll ? input : unknown());
  return SILENT;
};

const unset: Builtin = (args, _, { variables }) => {
  for (const name of args) variables.set(name, '');
  return SILENT;
};

const jump: Builtin = (_, { words }, { variables }) => {
  variables.set(JUMP, words[0]);
  return SILENT;
};

/** The commands that are simulated. */
export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  Object.entries<Builtin>({
    cd,
    pushd,
    popd: (_, step, shell) => changeDirectory(popDirectory(shell), step, shell),
    pwd: (_, { directory }) => prints(directory),
    dirname: ([path]) => (isKnown(path) ? prints(dirname(path)) : {}),
    basename: ([path, suffix]) => (isKnown(path) ? prints(basename(path, suffix)) : {}),
    realpath: ([path], { directory }) => (isKnown(path) ? prints(resolve(directory, path)) : {}),
    mktemp: () => prints(join(tmpdir(), `pushproof-absent-${unknown().slice(1, -1)}`)),
    pushproof: (args) => (args.join() === 'prove' ? prints(PROOF_MARK) : {}),
    echo,
    printf,
    cat,
    tee,
    mkdir,
    read,
    unset,
    exit: jump,
    return: jump,
    break: jump,
    continue: jump,
    test: (args, { directory }) => ({ output: '', status: statusOfTest(args, directory) }),
    '[': (args, { directory }) => ({ output: '', status: statusOfTest(args.slice(0, -1), directory) }),
    ':': () => ({ output: '', status: true }),
    true: () => ({ output: '', status: true }),
    false: () => ({ output: '', status: false }),
  }),
);
