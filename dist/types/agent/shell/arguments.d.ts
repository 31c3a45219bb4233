export interface Arguments {
    /** By their spelling, with dashes. A switch has an empty value. */
    options: Map<string, string>;
    operands: string[];
    /** What follows `--`, if that is there. */
    rest?: string[];
}
/** Reads options as git and gh do. `parseArgs` of Node 20 takes quadratic time over a long list of files. */
export declare function readArguments(args: readonly string[], takesValue?: RegExp): Arguments;
/** The value of the first of these options that is given. */
export declare const option: ({ options }: Arguments, ...names: readonly string[]) => string | undefined;
export declare const hasOption: (given: Arguments, ...names: readonly string[]) => boolean;
