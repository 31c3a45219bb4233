import type { HereDoc, ParameterExpansionPart, SyntaxNode } from 'unbash';
import type { Store } from './store.js';
import { isKnown, unknown } from './unknown.js';

/** Stands between the elements of an array, and of `$@`. */
export const SEPARATOR = '\u001f';

/** A few lines can double a variable until no memory is left. */
const MAX_EXPANDED_LENGTH = 32 * 1024 * 1024;

interface Substitutions {
  /** What `$(…)` prints. */
  outputOf(script: SyntaxNode | undefined): Promise<string>;
  /** A path for `<(…)`. */
  pathOf(text: string): string;
}

/** Turns words into text, as the shell would. */
export class Expander {
  private room = MAX_EXPANDED_LENGTH;

  constructor(
    private readonly variables: Store,
    private readonly substitutions: Substitutions,
  ) {}

  /** The arguments that these words become. */
  async fields(words: readonly SyntaxNode[]): Promise<string[]> {
    const fields: string[][] = [];
    for (const word of words) {
      const text = await this.text(word);
      const [part, another] = word.type === 'Word' ? (word.parts ?? []) : [];
      const isBare = !another && /^(?:Simple|Parameter|Command)Expansion$/.test(part?.type ?? '');
      const isList = !another && /^"\$(?:@|\{@\}|\{\w+\[@\]\})"$/.test(part?.text ?? '');
      const pieces = text.split(SEPARATOR);
      if (isBare) fields.push(pieces.flatMap((piece) => piece.split(/[ \t\n]+/)).filter(Boolean));
      else if (!isList) fields.push([text]);
      else if (text !== '') fields.push(pieces);
    }
    return fields.flat();
  }

  async text(node: SyntaxNode | undefined): Promise<string> {
    switch (node?.type) {
      case undefined:
        return '';
      case 'Word': {
        const text = node.parts ? await this.joined(node.parts) : node.value;
        return /^~(?:\/|$)/.test(node.text) ? this.variable('HOME') + text.slice(1) : text;
      }
      case 'Assignment':
        return `${node.name}=${await this.text(node.value)}`;
      case 'ArrayValue':
        return (await this.fields(node.elements)).join(SEPARATOR);
      case 'HereDoc':
        return this.hereDocument(node);
      case 'DoubleQuoted':
        return this.joined(node.parts);
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
      case 'Glob':
        return node.value;
      case 'SimpleExpansion':
        return this.variable(node.text.slice(1));
      case 'ParameterExpansion':
        return this.parameter(node);
      case 'CommandExpansion': {
        const output = await this.substitutions.outputOf(node.script);
        let end = output.length;
        while (output[end - 1] === '\n') end--;
        return output.slice(0, end);
      }
      case 'ProcessSubstitution':
        return this.substitutions.pathOf(await this.substitutions.outputOf(node.script));
      default:
        return unknown();
    }
  }

  /** Returns the text, or a placeholder once the script's expansion budget is spent. */
  bounded(text: string): string {
    this.room -= text.length;
    return this.room < 0 && text.length > 1000 ? unknown() : text;
  }

  private variable(name: string): string {
    // The agent's shell may have it from an earlier command.
    if (this.variables.get(name) === undefined) this.variables.set(name, unknown());
    return this.bounded(this.variables.get(name) ?? '');
  }

  private async joined(parts: readonly SyntaxNode[]): Promise<string> {
    let text = '';
    for (const part of parts) text += await this.text(part);
    return text;
  }

  private async parameter({ parameter, prefix, index, operation }: ParameterExpansionPart): Promise<string> {
    // A variable that the script gives a default and never sets is seldom set elsewhere.
    const isUnset = this.variables.get(parameter) === undefined && process.env[parameter] === undefined;
    if (isUnset && !prefix && operation?.type === 'Default' && /[-=]/.test(operation.operator))
      return this.text(operation.operand);
    const value = this.variable(parameter);
    if (prefix || (index && index.value !== '@')) return unknown();
    if (!operation) return value;
    if (operation.type !== 'Default' || !isKnown(value) || operation.operator.endsWith('+')) return unknown();
    return value === '' && /^:[-=]$/.test(operation.operator) ? this.text(operation.operand) : value;
  }

  private async hereDocument({ body, delimiter, operator }: HereDoc): Promise<string> {
    const literal = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])|\\\n/g, '$1');
    const text = body.parts ? await this.joined(body.parts) : literal;
    return operator === '<<-' ? text.replace(/^\t+/gm, '') : text;
  }
}
