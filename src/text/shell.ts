import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';

/** Programs that run the rest of their line, and what may stand between them and it. */
const WRAPPER = /^(?:\w+=.*|sudo|env|nohup|nice|xargs|timeout|command|exec|\d+s?|-\w|[A-Z_]+)$/s;

/** A command's words without their quotes, from the program that it really runs. Nothing is expanded. */
export function wordsOf({ name, args }: Command): string[] {
  const words = [name?.value ?? '', ...args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text))];
  return words.slice(
    Math.max(
      0,
      words.findIndex((word) => !WRAPPER.test(word)),
    ),
  );
}

/** The commands of one pasted line, each with what its output is piped through. Substitutions print nothing, so they are left out. */
export function pipelinesOf(line: string): { words: string[]; pipe: string }[] {
  const found: { words: string[]; pipe: string }[] = [];
  const visit = (node: SyntaxNode): void => {
    const [first, second] = node.type === 'Pipeline' ? node.commands : [node];
    if (first?.type === 'Command')
      found.push({ words: wordsOf(first), pipe: second ? line.slice(second.pos, node.end) : '' });
    else forEachChild(node, visit);
  };
  visit(parse(line));
  return found;
}
