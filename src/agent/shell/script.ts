import { type AndOr, type Case, type For, type If, type Pipeline, parse, type SyntaxNode } from 'unbash';
import { JUMP } from './builtins.js';
import { anyOf, matches, negated, type Status, statusOfExpression } from './conditions.js';
import { Shell } from './shell.js';
import type { Exit, Observer } from './step.js';
import { unknown } from './unknown.js';

/** Shows the observer each program that a script may run, in order, as far as can be told without running it. */
export async function followScript(script: string, directory: string, observe: Observer): Promise<void> {
  await new Walker(directory, observe).walk(parse(script), unknown());
}

/** A branch of `if` or `case`, and whether it is taken if no earlier one is. */
type Arm = { isTaken: Status; body: SyntaxNode | undefined };

class Walker {
  private readonly shell: Shell;

  constructor(directory: string, observe: Observer) {
    this.shell = new Shell(directory, (node, input) => this.walk(node, input), observe);
  }

  async walk(node: SyntaxNode | undefined, input: string): Promise<Exit> {
    const { shell } = this;
    if (!node || shell.isJumping) return { output: '' };
    switch (node.type) {
      case 'Command':
        return shell.run(node, input);
      case 'Script':
      case 'CompoundList':
        return this.sequence(node.commands, input);
      case 'Statement':
        return node.background ? shell.subshell(() => this.walk(node.command, input)) : this.walk(node.command, input);
      case 'Subshell':
        return shell.subshell(() => this.walk(node.body, input));
      case 'BraceGroup':
        return this.walk(node.body, input);
      case 'Redirected':
        return shell.redirected(node.redirects, input, (given) => this.walk(node.command, given));
      case 'Pipeline':
        return this.pipeline(node, input);
      case 'AndOr':
        return this.andOr(node, input);
      case 'If':
        return this.choose(await this.armsOfIf(node, input), input);
      case 'Case':
        return this.choose(await this.armsOfCase(node), input);
      case 'For':
        return this.loop(node, input);
      case 'While':
        await this.sequence([node.clause, node.body], input);
        shell.endJump('break', 'continue');
        return {};
      case 'ArithmeticFor':
      case 'Select':
      case 'Coproc':
        await this.walk(node.body, input);
        shell.endJump('break', 'continue');
        return {};
      case 'TestCommand':
        return { output: '', status: await statusOfExpression(node.expression, shell.expander, shell.pathOf('.')) };
      case 'Function':
        shell.functions.set(node.name.value, node.body);
        return { output: '' };
      default:
        return {};
    }
  }

  private async sequence(nodes: readonly SyntaxNode[], input: string): Promise<Exit> {
    let output = '';
    let status: Status;
    for (const node of nodes) {
      const exit = await this.walk(node, input);
      output += exit.output ?? unknown();
      status = exit.status;
    }
    return { output, status };
  }

  private async pipeline({ commands, prefixes }: Pipeline, input: string): Promise<Exit> {
    let exit: Exit = { output: input };
    for (const command of commands) {
      const work = (): Promise<Exit> => this.walk(command, exit.output ?? unknown());
      exit = await (commands.length > 1 ? this.shell.subshell(work) : work());
    }
    return prefixes.some(({ type }) => type === 'Negation') ? { ...exit, status: negated(exit.status) } : exit;
  }

  /** Walks `&&` and `||`. A command of unknown status is assumed to succeed, but what follows `||` may run too. */
  private async andOr({ commands: [first, ...others], operators }: AndOr, input: string): Promise<Exit> {
    let { output = unknown(), status } = await this.walk(first, input);
    for (const [at, body] of others.entries()) {
      const isAnd = operators[at] === '&&';
      if (status === !isAnd) continue;
      const isSure = status !== undefined;
      const jump = this.shell.variables.get(JUMP);
      const exit = await (isSure || isAnd
        ? this.walk(body, input)
        : this.choose([{ isTaken: undefined, body }], input));
      if (!isSure) this.shell.variables.set(JUMP, jump);
      output += exit.output ?? unknown();
      status = isSure ? exit.status : undefined;
    }
    return { output, status };
  }

  private async armsOfIf(node: If, input: string): Promise<Arm[]> {
    const arms: Arm[] = [];
    for (const { clause, then } of [node, ...node.elif]) {
      const { status } = await this.walk(clause, input);
      arms.push({ isTaken: status, body: then });
      if (status) break;
    }
    return [...arms, { isTaken: true, body: node.else }];
  }

  private async armsOfCase({ word, items }: Case): Promise<Arm[]> {
    const { expander } = this.shell;
    const text = await expander.text(word);
    const arms: Arm[] = [];
    for (const { pattern, body } of items) {
      const statuses: Status[] = [];
      for (const each of pattern) statuses.push(await matches(text, each, expander));
      arms.push({ isTaken: anyOf(statuses), body });
    }
    return arms;
  }

  /** Follows each arm that may be taken, from the same state. */
  private async choose(arms: readonly Arm[], input: string): Promise<Exit> {
    const possible = [...arms.filter(({ isTaken }) => isTaken !== false), { isTaken: true, body: undefined }];
    const bodies = possible.slice(0, possible.findIndex(({ isTaken }) => isTaken) + 1).map(({ body }) => body);
    if (bodies.length === 1) return this.walk(bodies[0], input);
    const { variables, disk } = this.shell;
    const trials = [];
    for (const body of bodies) {
      variables.begin();
      disk.begin();
      const { output } = await this.walk(body, input);
      const hasJumped = this.shell.isJumping;
      trials.push({ output, hasJumped, variables: variables.undo(), disk: disk.undo() });
    }
    // What follows happens only after an arm that did not jump.
    const open = trials.some(({ hasJumped }) => !hasJumped) ? trials.filter(({ hasJumped }) => !hasJumped) : trials;
    variables.applyOneOf(open.map((trial) => trial.variables));
    disk.applyOneOf(open.map((trial) => trial.disk));
    return open.every(({ output }) => output === '') ? { output: '' } : {};
  }

  private async loop({ name, wordlist, body }: For, input: string): Promise<Exit> {
    const { shell } = this;
    const given = wordlist && (await shell.expander.fields(wordlist));
    const values = given && shell.mayReread(given.length * (body.end - body.pos)) ? given : [unknown()];
    let output = '';
    for (const value of values) {
      shell.variables.set(name.value, /[*?[]/.test(value) ? unknown() : value);
      output += (await this.walk(body, input)).output ?? unknown();
      shell.endJump('continue');
    }
    shell.endJump('break');
    return { output };
  }
}
