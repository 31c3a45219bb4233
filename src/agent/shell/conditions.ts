import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { TestExpression, Word } from 'unbash';
import type { Expander } from './expand.js';
import { isKnown } from './unknown.js';

/** Whether a command succeeds. Absent where only running it would tell. */
export type Status = boolean | undefined;

export const negated = (status: Status): Status => (status === undefined ? undefined : !status);

/** The status of `test`, where it compares known texts or finds a path. One that is absent may have been made by then. */
export function statusOfTest(args: readonly string[], directory: string): Status {
  if (args.length > 4 || !args.every(isKnown)) return undefined;
  const [first, second, third] = args;
  if (args.length === 3 && /^[=!]?=$/.test(second ?? '')) return (first === third) === (second !== '!=');
  if (first === '!') return negated(statusOfTest(args.slice(1), directory));
  if (second && /^-[def]$/.test(first ?? ''))
    return (isKnown(directory) && existsSync(resolve(directory, second))) || undefined;
  return args.length === 2 && /^-[zn]$/.test(first ?? '') ? (second === '') === (first === '-z') : undefined;
}

/** Whether a text fits a pattern that is plain, or ends in `*`. */
export async function matches(text: string, pattern: Word, expander: Expander): Promise<Status> {
  const value = await expander.text(pattern);
  if (pattern.text === '*') return true;
  const start = pattern.text.endsWith('*') ? value.slice(0, -1) : value;
  if (!isKnown(text) || !isKnown(value) || /[*?[]/.test(start)) return undefined;
  return start === value ? text === value : text.startsWith(start);
}

/** Three-valued OR: true if any is true, else unknown if any is unknown. */
export const anyOf = (statuses: readonly Status[]): Status =>
  statuses.includes(true) || (statuses.includes(undefined) ? undefined : false);

/** The status of `[[ … ]]`. */
export async function statusOfExpression(node: TestExpression, expander: Expander, directory: string): Promise<Status> {
  switch (node.type) {
    case 'TestUnary':
      return statusOfTest([node.operator, await expander.text(node.operand)], directory);
    case 'TestBinary': {
      const status = await matches(await expander.text(node.left), node.right, expander);
      return node.operator === '!=' ? negated(status) : /^==?$/.test(node.operator) ? status : undefined;
    }
    case 'TestGroup':
      return statusOfExpression(node.expression, expander, directory);
    case 'TestNot': {
      const status = await statusOfExpression(node.operand, expander, directory);
      return node.negations.length % 2 === 1 ? negated(status) : status;
    }
    case 'TestLogical': {
      const statuses: Status[] = [];
      for (const operand of node.operands) statuses.push(await statusOfExpression(operand, expander, directory));
      return node.operator === '||' ? anyOf(statuses) : negated(anyOf(statuses.map(negated)));
    }
  }
}
