import { Argument, InvalidArgumentError, Option } from 'commander';
import type { Logger } from '../../log.js';
import type { Format } from '../../render/formats.js';

/** The program adds this to every command's options. */
export interface CommonOptions {
  log: Logger;
}

export interface RepoOptions extends CommonOptions {
  repo: string;
}

export interface RemoteOptions extends RepoOptions {
  remote?: string;
  branch?: string;
}

const FORMAT_NAMES: readonly Format[] = ['text', 'json', 'markdown', 'sarif'];

export const repo = (): Option => new Option('--repo <dir>', 'a folder of the checkout').default('.');
export const remote = (): Option =>
  new Option('--remote <name>', "the remote to ask (default: the branch's own, else origin)");
export const branch = (): Option =>
  new Option('--branch <name>', "the remote branch that should hold the work (default: the checkout's own)");
export const format = (names = FORMAT_NAMES): Option =>
  new Option('--format <format>', 'how to print the result').choices(names).default('text');
export const oneOf = (name: string, choices: readonly string[]): Argument => new Argument(name).choices(choices);

/** An option that may be given several times. */
export function repeated(flags: string, description: string, choices?: readonly string[]): Option {
  return new Option(flags, `${description}${choices ? `: ${choices.join(', ')}` : ''} (repeatable)`).argParser(
    (value, earlier: string[] = []) => {
      if (choices && !choices.includes(value))
        throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
      return [...earlier, value];
    },
  );
}

export const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
