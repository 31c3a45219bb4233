import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Readable } from 'node:stream';
import { type Clock, SYSTEM_CLOCK } from '../clock.js';
import { CheckError, codeOf } from '../errors.js';
import { type Logger, SILENT } from '../log.js';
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
  /** Bytes for standard input. If they fail to come, so does the call. */
  stream?: AsyncIterable<Uint8Array>;
  /** Lets a partial clone download what it lacks. Otherwise, asking whether a commit exists would fetch it. */
  mayFetch?: boolean;
  config?: GitConfig;
}

export interface GitOptions {
  /** Credentials and other transport settings. */
  config?: GitConfig;
  variables?: Readonly<Record<string, string>>;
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

/** The answer to `git --version`, for each PATH. */
const versions = new Map<string, Promise<GitOutput>>();

/** How long git may print nothing before it counts as hung. */
export const silenceSeconds = (): number => Number(process.env.PUSHPROOF_GIT_TIMEOUT) || DEFAULT_SILENCE_SECONDS;

export const silent = (who: string): CheckError =>
  new CheckError(
    `${who} gave no answer for ${silenceSeconds()} seconds; check the connection to the remote and run again.`,
  );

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
    const started = performance.now();
    const [output] = await Promise.all([this.start(args, options), this.checkVersion()]);
    const input = options.input ? `, ${options.input.length} lines in` : '';
    const outcome = output.code === 0 ? `${output.stdout.length} bytes out` : `failed: ${causeOf(output)}`;
    this.log.debug(
      `git ${excerpt(args.join(' '), 300)} (${Math.round(performance.now() - started)} ms${input}, ${outcome})`,
    );
    return output;
  }

  /** An old git ignores settings that it does not know, so its failures would name another cause. */
  private async checkVersion(): Promise<void> {
    const path = process.env.PATH ?? '';
    const asking = versions.get(path) ?? this.start(['--version'], {});
    versions.set(path, asking);
    const answer = await asking.catch(() => void versions.delete(path));
    const [found, major, minor] = /(\d+)\.(\d+)[.\d]*/.exec(answer?.stdout.toString() ?? '') ?? [];
    if (found && Number(major) * 1000 + Number(minor) < MIN_VERSION.major * 1000 + MIN_VERSION.minor)
      throw new CheckError(`git ${found} is too old; ${INSTALL}.`);
  }

  private start(args: readonly string[], options: RunOptions): Promise<GitOutput> {
    return new Promise((resolve, reject) => {
      const child = spawn('git', args, { cwd: this.directory, env: this.environment(options), windowsHide: true });
      const timer = setTimeout(() => {
        child.kill();
        // A transport helper outlives a killed git and would hold the pipes open.
        for (const stream of [child.stdout, child.stderr]) stream.destroy();
        reject(silent(`git ${args[0]}`));
      }, silenceSeconds() * 1000);
      const [stdout = [], stderr = []] = [child.stdout, child.stderr].map((stream) => {
        const chunks: Buffer[] = [];
        stream.on('data', (chunk: Buffer) => chunks.push(chunk) && timer.refresh());
        return chunks;
      });
      child.on('error', (error) => {
        const isMissing = codeOf(error) === 'ENOENT' && existsSync(this.directory);
        const cause = `Could not run git in ${excerpt(this.directory, 200)} (${codeOf(error)}).`;
        reject(new CheckError(isMissing ? `git is not on the PATH; ${INSTALL}.` : cause));
      });
      child.on('close', (code) => {
        clearTimeout(timer);
        resolve({ code: code ?? -1, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
      });
      // Git may exit before it has read everything, and its own message then says why.
      child.stdin.on('error', () => {});
      if (!options.stream) return void child.stdin.end(options.input && `${options.input.join('\n')}\n`);
      const bytes = Readable.from(options.stream).on('data', () => timer.refresh());
      bytes.pipe(child.stdin);
      bytes.on('error', (error) => {
        child.kill();
        reject(error);
      });
    });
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
export function causeOf({ stderr, code }: GitOutput): string {
  const lines = stderr.split(/[\r\n]+/).filter(Boolean);
  const reason = lines.find((line) => /^(?:fatal|error):/.test(line)) ?? lines.at(-1) ?? `exit status ${code}`;
  return excerpt(reason.replace(/^(?:fatal|error): /, ''), 240).replaceAll('`', "'");
}
