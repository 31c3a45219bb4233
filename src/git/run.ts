import type { Readable } from 'node:stream';
import { simpleGit } from 'simple-git';
import { CheckError, messageOf } from '../errors.js';
import { excerpt } from '../text/quote.js';

export type GitConfig = readonly (readonly [key: string, value: string])[];

export interface GitOutput {
  code: number;
  stdout: Buffer;
  stderr: string;
}

export interface RunOptions {
  /** Lines for standard input. */
  input?: readonly string[];
  /** Lets a partial clone download what it lacks. Otherwise, asking whether a commit exists would fetch it. */
  mayFetch?: boolean;
  config?: GitConfig;
}

/** Set when git calls a hook. They would point every command at that repository, wherever it runs. */
const NOT_INHERITED =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|OBJECT_DIRECTORY|CONFIG_PARAMETERS|TRACE.*|CURL_VERBOSE)$/;
const FIXED_ENVIRONMENT = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_LITERAL_PATHSPECS: '1',
  LC_ALL: 'C',
};
const DEFAULT_SILENCE_SECONDS = 30;

/** How long git may print nothing before it counts as hung. */
const silenceSeconds = (): number => Number(process.env.PUSHPROOF_GIT_TIMEOUT) || DEFAULT_SILENCE_SECONDS;

/** The one place that runs git. Config travels in the environment, so a credential is never in a command line or a file. */
export class Git {
  constructor(
    readonly directory: string,
    private readonly config: GitConfig = [],
    private readonly variables: Readonly<Record<string, string>> = {},
  ) {}

  /** Standard output, or a `CheckError` if git fails. */
  async text(args: readonly string[], options?: RunOptions): Promise<string> {
    return (await this.bytes(args, options)).toString('utf8');
  }

  async bytes(args: readonly string[], options?: RunOptions): Promise<Buffer> {
    const output = await this.run(args, options);
    if (output.code !== 0) throw new CheckError(`git ${args[0]} failed (${causeOf(output)}).`);
    return output.stdout;
  }

  /** The output without its last line end, or nothing if git fails. */
  async attempt(args: readonly string[], options?: RunOptions): Promise<string | undefined> {
    const { code, stdout } = await this.run(args, options);
    return code === 0 ? stdout.toString('utf8').replace(/\n$/, '') : undefined;
  }

  async run(args: readonly string[], options: RunOptions = {}): Promise<GitOutput> {
    const environment = this.environment(options);
    const hung = new AbortController();
    const timer = setTimeout(() => hung.abort(), silenceSeconds() * 1000);
    let output: GitOutput | undefined;
    try {
      await simpleGit({
        baseDir: this.directory,
        abort: hung.signal,
        // The default gives up 50 ms after the exit, which can cut long output short.
        completion: { onClose: true, onExit: false },
        allowEnvironment: Object.keys(environment),
        allowConfig: Object.entries(environment).flatMap(([name, key]) =>
          name.startsWith('GIT_CONFIG_KEY_') ? [key] : [],
        ),
        // Empty input would leave standard input open.
        input: () => options.input && `${options.input.join('\n')}\n`,
        errors: (_, { exitCode, stdOut, stdErr }) => {
          output = { code: exitCode ?? -1, stdout: Buffer.concat(stdOut), stderr: Buffer.concat(stdErr).toString() };
          return undefined;
        },
      })
        .env(environment)
        .outputHandler((_, ...[stdout, stderr]) => watch([stdout, stderr] as Readable[], timer, hung.signal))
        .raw([...args]);
    } catch (error) {
      throw new CheckError(`Could not run git in ${excerpt(this.directory, 200)} (${excerpt(messageOf(error), 200)}).`);
    } finally {
      clearTimeout(timer);
    }
    if (hung.signal.aborted || !output) {
      throw new CheckError(
        `git ${args[0]} gave no answer for ${silenceSeconds()} seconds; check the connection to the remote and run again.`,
      );
    }
    if (output.stderr.includes('spawn git ENOENT'))
      throw new CheckError('git is not on the PATH; install git 2.39 or later.');
    return output;
  }

  private environment({ mayFetch, config = [] }: RunOptions): Record<string, string> {
    const inherited = Object.entries(process.env).filter(
      (entry): entry is [string, string] => entry[1] !== undefined && !NOT_INHERITED.test(entry[0]),
    );
    const environment: Record<string, string> = {
      ...Object.fromEntries(inherited),
      ...FIXED_ENVIRONMENT,
      ...this.variables,
    };
    environment.GIT_NO_LAZY_FETCH = mayFetch ? '0' : '1';
    let index = Number(environment.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of [...this.config, ...config]) {
      environment[`GIT_CONFIG_KEY_${index}`] = key;
      environment[`GIT_CONFIG_VALUE_${index}`] = value;
      environment.GIT_CONFIG_COUNT = String(++index);
    }
    return environment;
  }
}

function watch(streams: readonly Readable[], timer: NodeJS.Timeout, hung: AbortSignal): void {
  for (const stream of streams) {
    stream.on('data', () => timer.refresh());
    // simple-git waits 50 ms after a command that printed nothing.
    stream.once('end', () => stream.emit('data', Buffer.alloc(0)));
    // A transport helper outlives a killed git and would hold the pipes open.
    hung.addEventListener('abort', () => stream.destroy());
  }
}

/** Git's own reason for a failure, on one line. */
export function causeOf({ stderr, code }: GitOutput): string {
  const lines = stderr.split(/[\r\n]+/).filter(Boolean);
  const reason = lines.find((line) => /^(?:fatal|error):/.test(line)) ?? lines.at(-1) ?? `exit status ${code}`;
  return excerpt(reason.replace(/^(?:fatal|error): /, ''), 240).replaceAll('`', "'");
}
