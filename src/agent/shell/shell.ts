import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { type Assignment, type Command, parse, type Redirection, type SyntaxNode } from 'unbash';
import { programOf, unwrap } from '../../text/shell.js';
import { BUILTINS, JUMP } from './builtins.js';
import { Expander, SEPARATOR } from './expand.js';
import { VirtualFiles } from './files.js';
import { innerScriptOf } from './inner-script.js';
import type { Exit, Observer, Step } from './step.js';
import { Store } from './store.js';
import { isKnown, unknown } from './unknown.js';

/** Folders that a hook and its agent's shell both know. Other variables may differ, or hold a secret. */
const INHERITED = /^(?:(?:CLAUDE|GEMINI|CURSOR)_PROJECT_DIR|GITHUB_WORKSPACE|TMPDIR)$/;
const DECLARES = /^(?:export|local|declare|typeset|readonly)$/;
const ONLY_READS = /^(?:gh|git|ls|wc|head|tail|grep|rg|diff|stat)$/;
const POSITIONALS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
/** Loops, functions and inner shells read code again. This keeps the whole linear, and ends a recursion. */
const MAX_REREAD_LENGTH = 1_000_000;
const MAX_CALL_DEPTH = 8;

/** Follows a compound command. */
type Walk = (node: SyntaxNode | undefined, input: string) => Promise<Exit>;

/** The state of a shell, and what simple commands do to it. Nothing is run. */
export class Shell {
  readonly variables = new Store();
  readonly disk = new Store();
  readonly files = new VirtualFiles(this.disk);
  readonly functions = new Map<string, SyntaxNode>();
  readonly expander = new Expander(this.variables, {
    outputOf: async (script) => (await this.subshell(() => this.walk(script, unknown()))).output ?? unknown(),
    pathOf: (text) => {
      const path = resolve('/', unknown());
      this.files.write(path, text);
      return path;
    },
  });
  private room = MAX_REREAD_LENGTH;
  private depth = 0;

  constructor(
    directory: string,
    private readonly walk: Walk,
    private readonly observe: Observer,
  ) {
    for (const [name, value] of Object.entries(process.env)) if (INHERITED.test(name)) this.variables.set(name, value);
    this.variables.set('HOME', homedir() || undefined);
    this.variables.set('PWD', resolve(directory));
  }

  mayReread(length: number): boolean {
    if (length > this.room) return false;
    this.room -= length;
    return true;
  }

  get isJumping(): boolean {
    return isKnown(this.variables.get(JUMP));
  }

  /** Resumes execution, if it was one of these jumps that suspended it. */
  endJump(...jumps: readonly string[]): void {
    if (jumps.includes(this.variables.get(JUMP) ?? '')) this.variables.set(JUMP, undefined);
  }

  async subshell(work: () => Promise<Exit>): Promise<Exit> {
    this.variables.begin();
    const exit = await work();
    this.variables.undo();
    return exit;
  }

  async redirected(
    redirects: readonly Redirection[],
    piped: string,
    work: (input: string) => Promise<Exit>,
  ): Promise<Exit> {
    let input = piped;
    let target: { path: string; isAppended: boolean } | undefined;
    for (const each of redirects) {
      const text = await this.expander.text(each.type === 'HereDoc' ? each : each.target);
      const isStandard = !each.descriptor || (each.descriptor.type === 'FileDescriptor' && each.descriptor.value < 2);
      if (!isStandard) continue;
      if (each.type !== 'Redirect') input = each.type === 'HereString' ? `${text}\n` : text;
      else if (each.operator === '<') input = this.read(this.pathOf(text));
      else target = { path: this.pathOf(text), isAppended: each.operator.endsWith('>>') };
    }
    const exit = await work(input);
    if (!target) return exit;
    this.files.write(target.path, exit.output ?? unknown(), target.isAppended);
    return { ...exit, output: '' };
  }

  async run({ name, prefix, args, redirects }: Command, piped: string): Promise<Exit> {
    const isAssignment = (node: SyntaxNode): node is Assignment => node.type === 'Assignment';
    if (!name || DECLARES.test(name.value)) {
      for (const each of [...prefix, ...args].filter(isAssignment)) await this.assign(each);
      // `$(<file)` has no program.
      const reads = redirects.some(({ operator }) => operator === '<');
      return this.redirected(redirects, piped, async (input) => ({ output: reads ? input : '' }));
    }
    const { words, assignments, directories } = unwrap(
      await this.expander.fields([...prefix.filter(isAssignment), name, ...args]),
    );
    const environment = new Map(assignments.map((each) => each.split(/=(.*)/s, 2) as [string, string]));
    const directory = directories.reduce((from, to) => resolve(from, to), this.pathOf('.'));
    return this.redirected(redirects, piped, (input) =>
      this.start(environment, {
        words,
        directory,
        input,
        disk: this.disk,
        variable: (variable) => environment.get(variable) ?? this.variables.get(variable),
        read: (path) => (path === '-' || path === '/dev/stdin' ? input : this.read(resolve(directory, path))),
      }),
    );
  }

  pathOf(path: string): string {
    return resolve('/', this.variables.get('PWD') ?? unknown(), path);
  }

  private read(path: string): string {
    return this.expander.bounded(this.files.read(path));
  }

  private async assign({ name, value, append, index }: Assignment): Promise<void> {
    const text = await this.expander.text(value);
    const before = append ? (this.variables.get(name) ?? '') : '';
    const gap = before !== '' && value.type === 'ArrayValue' ? SEPARATOR : '';
    this.variables.set(name, index ? unknown() : before + gap + text);
  }

  private async start(environment: ReadonlyMap<string, string>, step: Step): Promise<Exit> {
    const [first = '', ...args] = step.words;
    const body = this.functions.get(first);
    if (body) return this.call(body, args, step.input);
    if (first === 'eval') return this.call(parse(args.join(' ')), undefined, step.input);
    const program = programOf(first);
    const builtin = BUILTINS.get(program);
    if (builtin) return builtin(args, step, this);
    const inner = innerScriptOf(step.words);
    const script =
      inner && (inner.text ?? (inner.file ? this.files.written(resolve(step.directory, inner.file)) : step.input));
    if (inner && script !== undefined)
      return this.subshell(() => {
        for (const [name, value] of [...environment, ['PWD', step.directory] as const]) this.variables.set(name, value);
        return this.call(parse(script), inner.args, unknown());
      });
    if (!ONLY_READS.test(program))
      for (const text of [...args, this.expander.bounded(step.input)]) this.files.mention(text);
    return (await this.observe(step)) ?? {};
  }

  /** Follows a function or a script. With `args` it has parameters of its own, and `return` ends only it. */
  private async call(body: SyntaxNode, args: readonly string[] | undefined, input: string): Promise<Exit> {
    if (this.depth === MAX_CALL_DEPTH || !this.mayReread(body.end - body.pos)) return {};
    const own = args ? [...POSITIONALS.map((name, at) => [name, args[at] ?? '']), ['@', args.join(SEPARATOR)]] : [];
    const outer = own.map(([name = '']) => [name, this.variables.get(name)] as const);
    for (const [name = '', value] of own) this.variables.set(name, value);
    this.depth++;
    const exit = await this.walk(body, input);
    this.depth--;
    for (const [name, value] of outer) this.variables.set(name, value);
    if (args) this.endJump('return');
    return exit;
  }
}
