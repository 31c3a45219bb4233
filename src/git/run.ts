import { existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { GitPluginError, type SimpleGit, simpleGit } from 'simple-git';
import { type Clock, SYSTEM_CLOCK } from '../clock.js';
import { CheckError, messageOf } from '../errors.js';
import { type Logger, SILENT } from '../log.js';
import { excerpt, quote } from '../text/quote.js';

export type GitConfig = readonly (readonly [key: string, value: string])[];

export interface GitOutput {
  code: number;
  stdout: string;
  stderr: string;
}

type Task<T> = (git: SimpleGit) => Promise<T>;

interface TaskResult<T> extends Omit<GitOutput, 'stdout'> {
  args: readonly string[];
  value: T;
}

export interface RunOptions {
  /** Lines for standard input. */
  input?: readonly string[];
  /** Lets a partial clone download what it lacks. Otherwise, asking whether a commit exists would fetch it. */
  mayFetch?: boolean;
  config?: GitConfig;
}

export interface GitOptions {
  /** Credentials and other transport settings. */
  config?: GitConfig;
  variables?: Readonly<Record<string, string>>;
  /** The credential was made for this run. */
  hasNewToken?: boolean;
  log?: Logger;
  clock?: Clock;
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
const MIN_VERSION = { major: 2, minor: 39 };
const INSTALL = `install git ${MIN_VERSION.major}.${MIN_VERSION.minor} or later`;

/** The version check for each PATH. */
const versionChecks = new Map<string, Promise<void>>();

/** The one place that runs git. Config travels in the environment, so a credential is never in a command line or a file. */
export class Git {
  readonly log: Logger;
  readonly clock: Clock;

  constructor(
    readonly directory: string,
    private readonly options: GitOptions = {},
  ) {
    this.log = options.log ?? SILENT;
    this.clock = options.clock ?? SYSTEM_CLOCK;
  }

  get hasNewToken(): boolean {
    return this.options.hasNewToken === true;
  }

  /** Standard output, or a `CheckError` if git fails. */
  text(args: readonly string[], options?: RunOptions): Promise<string> {
    return this.call((git) => git.raw([...args]), options);
  }

  /** The output without its last line end, or nothing if git fails. */
  async attempt(args: readonly string[], options?: RunOptions): Promise<string | undefined> {
    const { code, stdout } = await this.run(args, options);
    return code === 0 ? stdout.replace(/\n$/, '') : undefined;
  }

  /** Runs git, and returns its output and exit status without throwing on a failure. */
  async run(args: readonly string[], options?: RunOptions): Promise<GitOutput> {
    const { value, code, stderr } = await this.checked((git) => git.raw([...args]), options);
    return { stdout: value, code, stderr };
  }

  /** Runs one of simple-git's methods. Throws a `CheckError` if git fails. */
  async call<T>(task: Task<T>, options?: RunOptions): Promise<T> {
    const exit = await this.checked(task, options);
    if (exit.code !== 0) throw new CheckError(`git ${exit.args[0]} failed (${causeOf(exit)}).`);
    return exit.value;
  }

  private async checked<T>(task: Task<T>, options?: RunOptions): Promise<TaskResult<T>> {
    if (!existsSync(this.directory)) throw new CheckError(`The folder ${quote(this.directory, 200)} does not exist.`);
    const path = process.env.PATH ?? '';
    const check = versionChecks.get(path) ?? this.checkVersion();
    versionChecks.set(path, check);
    check.catch(() => versionChecks.delete(path));
    const [exit] = await Promise.all([this.start(task, options), check]);
    return exit;
  }

  /** Throws if git is too old. It would ignore unknown settings, and then fail with a misleading error. */
  private async checkVersion(): Promise<void> {
    const { value, code } = await this.start((git) => git.version());
    const { major, minor, patch } = value;
    if (code === 0 && major > 0 && major * 1000 + minor < MIN_VERSION.major * 1000 + MIN_VERSION.minor)
      throw new CheckError(`git ${major}.${minor}.${patch} is too old; ${INSTALL}.`);
  }

  private async start<T>(task: Task<T>, options: RunOptions = {}): Promise<TaskResult<T>> {
    const started = performance.now();
    const seconds = Number(process.env.PUSHPROOF_GIT_TIMEOUT) || DEFAULT_SILENCE_SECONDS;
    const environment = this.environment(options);
    const exit = { args: [] as string[], code: 0, stderr: '' };
    const hung = new AbortController();
    const silence = setTimeout(() => hung.abort(), seconds * 1000);
    const git = simpleGit({
      baseDir: this.directory,
      // The settings are the user's own and ours. None comes from a report or a pull request.
      allowEnvironment: Object.keys(environment),
      allowConfig: Object.entries(environment).flatMap(([name, key]) => (/^GIT_CONFIG_KEY_/.test(name) ? key : [])),
      abort: hung.signal,
      // Git may exit before its output has been read.
      completion: { onClose: true, onExit: false },
      input: () => options.input && `${options.input.join('\n')}\n`,
      errors(error, { exitCode, stdErr }) {
        Object.assign(exit, { code: exitCode, stderr: Buffer.concat(stdErr).toString() });
        return error instanceof GitPluginError ? error : undefined;
      },
    });
    git.env(environment).outputHandler((_binary, stdout, stderr, args) => {
      exit.args = args;
      for (const pipe of [stdout, stderr] as Readable[]) {
        pipe.on('data', () => silence.refresh());
        // A transport helper outlives a killed git and would hold the pipes open.
        hung.signal.addEventListener('abort', () => pipe.destroy());
      }
      // simple-git waits 50 ms after a command that printed nothing.
      stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
    });
    try {
      const value = await task(git);
      if (exit.code < 0) throw new CheckError(`git is not on the PATH; ${INSTALL}.`);
      const outcome = exit.code === 0 ? 'done' : `failed: ${causeOf(exit)}`;
      const time = Math.round(performance.now() - started);
      this.log.debug(`git ${excerpt(exit.args.join(' '), 300)} (${time} ms, ${outcome})`);
      return { ...exit, value };
    } catch (error) {
      if (!(error instanceof GitPluginError)) throw error;
      throw new CheckError(
        hung.signal.aborted
          ? `git ${exit.args[0]} gave no answer for ${seconds} seconds; check the connection to the remote and run again.`
          : `Could not run git (${excerpt(messageOf(error), 200)}).`,
      );
    } finally {
      clearTimeout(silence);
    }
  }

  private environment({ mayFetch, config = [] }: RunOptions): Record<string, string> {
    const inherited = Object.entries(process.env).filter(
      (entry): entry is [string, string] => entry[1] !== undefined && !NOT_INHERITED.test(entry[0]),
    );
    const environment: Record<string, string> = {
      ...Object.fromEntries(inherited),
      ...FIXED_ENVIRONMENT,
      ...this.options.variables,
    };
    environment.GIT_NO_LAZY_FETCH = mayFetch ? '0' : '1';
    let index = Number(environment.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of [...(this.options.config ?? []), ...config]) {
      environment[`GIT_CONFIG_KEY_${index}`] = key;
      environment[`GIT_CONFIG_VALUE_${index}`] = value;
      environment.GIT_CONFIG_COUNT = String(++index);
    }
    return environment;
  }
}

/** Git's own reason for a failure, on one line. */
export function causeOf({ stderr, code }: Omit<GitOutput, 'stdout'>): string {
  const lines = stderr.split(/[\r\n]+/).filter(Boolean);
  const reason = lines.find((line) => /^(?:fatal|error):/.test(line)) ?? lines.at(-1) ?? `exit status ${code}`;
  return excerpt(reason.replace(/^(?:fatal|error): /, ''), 240).replaceAll('`', "'");
}
