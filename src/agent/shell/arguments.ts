export interface Arguments {
  /** By their spelling, with dashes. A switch has an empty value. */
  options: Map<string, string>;
  operands: string[];
  /** What follows `--`, if that is there. */
  rest?: string[];
}

/** Reads options as git and gh do. `parseArgs` of Node 20 takes quadratic time over a long list of files. */
export function readArguments(args: readonly string[], takesValue?: RegExp): Arguments {
  const options = new Map<string, string>();
  const operands: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? '';
    if (word === '--') return { options, operands, rest: args.slice(at + 1) };
    if (word.startsWith('--')) {
      const [name = '', attached] = word.split(/=(.*)/s);
      options.set(name, attached ?? (takesValue?.test(name) ? args[++at] : '') ?? '');
    } else if (word.startsWith('-') && word !== '-') {
      for (let letter = 1; letter < word.length; letter++) {
        const name = `-${word[letter]}`;
        const isValued = takesValue?.test(name);
        options.set(name, isValued ? word.slice(letter + 1).replace(/^=/, '') || (args[++at] ?? '') : '');
        if (isValued) break;
      }
    } else operands.push(word);
  }
  return { options, operands };
}

/** The value of the first of these options that is given. */
export const option = ({ options }: Arguments, ...names: readonly string[]): string | undefined =>
  names.map((name) => options.get(name)).find((value) => value !== undefined);

export const hasOption = (given: Arguments, ...names: readonly string[]): boolean =>
  option(given, ...names) !== undefined;
