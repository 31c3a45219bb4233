import type { Node, QueryMatch } from 'web-tree-sitter';
import { unquoted } from '../../text/literals.js';
import { type Grammar, startRuntime } from './grammars.js';
import type { Language } from './languages.js';
import type { DefinitionKind, DefinitionSyntax, ImportSyntax, Parse, Range, Syntax } from './syntax.js';

const KINDS: readonly DefinitionKind[] = ['test', 'suite', 'function', 'type', 'variable', 'key', 'parameter'];
/** Work is counted in the parser's own steps, not in time, so that every machine gives up on the same files. */
const STEPS_PER_KB = 60;
/** A query's time is quadratic in the loose tokens of a syntax error, and it counts no steps meanwhile. */
const MAX_LOOSE_TOKENS = 2000;
const MAX_VALUE_LENGTH = 200;

export async function codeParser(language: Language): Promise<Parse> {
  const grammarOf = await startRuntime();
  return (text) => parseCode(text, language, grammarOf(language));
}

/** Nothing where the parser takes far more steps than a file of that size needs. */
function parseCode(text: string, { commentRuns }: Language, { parser, queriesFor }: Grammar): Syntax | undefined {
  const budget = (): { progressCallback(): boolean } => {
    let steps = STEPS_PER_KB * (20 + text.length / 1024);
    return { progressCallback: () => (isOver ||= --steps < 0) };
  };
  let isOver = false;
  parser.reset();
  const joined = commentRuns ? text.replace(commentRuns, (run) => run.replace(/[\r\n]/g, ' ')) : text;
  const tree = parser.parse(joined, null, budget());
  if (!tree) return undefined;
  try {
    const errors = errorsIn(tree.rootNode);
    if (errors.some((node) => node.childCount - node.namedChildCount > MAX_LOOSE_TOKENS)) return undefined;
    const matches = queriesFor(text).flatMap((query) => query.matches(tree.rootNode, budget()));
    return isOver ? undefined : { ...collect(matches, text), gaps: errors.map(rangeOf) };
  } finally {
    tree.delete();
  }
}

const rangeOf = ({ startIndex, endIndex }: Node): Range => ({ start: startIndex, end: endIndex });

function collect(matches: readonly QueryMatch[], text: string): Omit<Syntax, 'gaps'> {
  const textOf = (node: Node): string => text.slice(node.startIndex, node.endIndex);
  const definitions = new Map<number, DefinitionSyntax>();
  const imports = new Map<number, ImportSyntax>();
  const [comments, optional]: [Range[], Range[]] = [[], []];
  for (const { captures } of matches) {
    const found: Partial<Record<string, Node>> = {};
    for (const { name, node } of captures) found[name] = node;
    for (const field of ['name', 'body', 'value']) found[field] ??= found.fields?.childForFieldName(field) ?? undefined;
    const { comment, import: statement, source, imported, declarator, body, value } = found;
    if (comment) comments.push(rangeOf(comment));
    if (found.optional) optional.push(rangeOf(found.optional));
    if (statement) {
      const entry = imports.get(statement.startIndex) ?? { ...rangeOf(statement), source: '', names: [] };
      imports.set(statement.startIndex, entry);
      if (source) entry.source = unquoted(textOf(source));
      if (imported) entry.names.push(textOf(imported));
    }
    const kind = KINDS.find((each) => found[each]);
    const [node, name] = [kind && found[kind], found.name ?? (declarator && declaredName(declarator))];
    if (!kind || !node || !name) continue;
    // `const load = () => {}` defines a function.
    const functionBody = value && /function|lambda|closure/.test(value.type) ? value.childForFieldName('body') : null;
    const inner = body ?? functionBody;
    const known = definitions.get(name.startIndex);
    if (known && (known.value !== undefined || known.body)) continue;
    const hasHeader = kind === 'function' || kind === 'type';
    definitions.set(name.startIndex, {
      kind: functionBody ? 'function' : kind,
      name: unquoted(textOf(name)).replace(/^[:@#]+/, ''),
      nameStart: name.startIndex,
      start: hasHeader ? headerStart(node) : node.startIndex,
      end: Math.max(node.endIndex, inner?.endIndex ?? 0),
      body: inner ? rangeOf(inner) : undefined,
      value:
        value && !inner
          ? text.slice(value.startIndex, Math.min(value.endIndex, value.startIndex + MAX_VALUE_LENGTH)).trim()
          : undefined,
    });
  }
  for (const entry of imports.values())
    entry.isOptional = optional.some(({ start, end }) => start <= entry.start && entry.start < end);
  return { definitions: [...definitions.values()], imports: [...imports.values()], comments };
}

/** Finds the name inside a C declarator's pointers, brackets and scopes. */
function declaredName(declarator: Node): Node {
  let node = declarator;
  for (;;) {
    const inner =
      node.childForFieldName('declarator') ??
      node.childForFieldName('name') ??
      (node.type.endsWith('_declarator') ? node.lastNamedChild : null);
    if (!inner) return node;
    node = inner;
  }
}

function headerStart(node: Node): number {
  let first = node;
  for (let above = node.previousNamedSibling; above && /^(?:decorator|attribute_item)$/.test(above.type); ) {
    first = above;
    above = above.previousNamedSibling;
  }
  return first.startIndex;
}

function errorsIn(root: Node): Node[] {
  const errors: Node[] = [];
  for (const pending = root.hasError ? [root] : []; pending.length > 0; ) {
    const node = pending.pop() as Node;
    if (node.isError) errors.push(node);
    else for (const child of node.children) if (child?.hasError) pending.push(child);
  }
  return errors;
}
