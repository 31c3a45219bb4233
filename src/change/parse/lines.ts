// The fallback for files with no parser: line patterns that hold in most languages.
import type { DefinitionSyntax, ImportSyntax, Range, Syntax } from './syntax.js';

const STRING = String.raw`"(?:\\.|[^"\\\n]){0,2000}"|'(?:\\.|[^'\\\n]){0,2000}'`;
const comments = (pattern: string): RegExp => new RegExp(`${STRING}|(${pattern})`, 'gm');
const COMMENT_STYLES: readonly [paths: RegExp, comments: RegExp][] = [
  [/\.(?:sql|lua|hs|elm)$/, comments(String.raw`--.*|/\*[\s\S]*?(?:\*/|$(?![\s\S]))`)],
  [/\.(?:html?|xml|svg|\w+proj|props|targets|xaml|resx)$/, /(<!--[\s\S]*?(?:-->|$(?![\s\S])))/g],
  [
    /\.(?:pyi?|rb|rake|exs?|\w*sh|ps1|pl|r|jl|nix|tf|ya?ml|toml|ini|cfg|conf|cmake|mk|bzl|bazel|txt|properties)$|(?:^|\/)\.?[^./]+$/i,
    comments(String.raw`"""[\s\S]*?"""|(?<!\S)#.*`),
  ],
  [/$/, comments(String.raw`(?<![:\w])//.*|(?<!\S)/\*[\s\S]*?(?:\*/|$(?![\s\S]))|<!--[\s\S]*?(?:-->|$(?![\s\S]))`)],
];

export function scanComments(text: string, path: string): Range[] {
  const pattern = COMMENT_STYLES.find(([paths]) => paths.test(path))?.[1] as RegExp;
  const ranges: Range[] = [];
  for (const { 1: comment, index } of text.matchAll(pattern))
    if (comment) ranges.push({ start: index, end: index + comment.length });
  return ranges;
}

const KEYWORD_DEFINITION =
  /^[ \t]*(?:[@\w-]+ ){0,5}?(?:(fun|func|fn|defp?|defmacro|function|sub|rpc)|(class|struct|interface|enum|object|trait|protocol|type|typealias|message|defmodule)|val|var|let|const)(?: class| interface| val)? (?:<[^\n(]{1,80}?> )?(?:\w+(?:<[^\n(]{1,80}>)?\??\.)*(?:`([^`\n]{1,200})`|([\w$-]+))(?:(?:: ?[\w.<>?]+)? ?= ?(.*))?/d;
const ASSIGNMENT = /^[ \t]*(?:export |readonly |set |ARG |ENV )?\$?([A-Za-z_][\w.-]*) ?[:?]?= ?([^=].*)/d;
const IMPORT = /^import (?:static )?([a-z]\w*(?:\.\w+){2,})(?: as \w+)?;?\s*$/;
const MAX_LINE_LENGTH = 500;

/** Finds definitions by pattern: a line with a keyword or an assignment, and the lines indented under it. */
export function scanLines(text: string, path: string): Syntax {
  const definitions: DefinitionSyntax[] = [];
  const imports: ImportSyntax[] = [];
  const open: { indent: number; definition: DefinitionSyntax }[] = [];
  let [start, annotations] = [0, -1];
  for (const whole of text.split('\n')) {
    const line = whole.slice(0, MAX_LINE_LENGTH).trimEnd();
    const end = start + whole.length;
    const indent = line.search(/\S/);
    if (indent !== -1) {
      const closes = /^[)\]{}]|^end\b/.test(line.slice(indent));
      while ((open.at(-1)?.indent ?? -1) >= indent + Number(closes)) open.pop();
      for (const { definition } of open) {
        definition.end = end;
        if (definition.body) definition.body.end = end;
      }
      const definition = definitionOn(line, start, end);
      if (definition) {
        if (annotations !== -1) definition.start = annotations;
        definitions.push(definition);
        if (open.length < 20) open.push({ indent, definition });
      }
      const source = IMPORT.exec(line)?.[1];
      if (source) imports.push({ start, end, source, names: [] });
      annotations = !definition && line[indent] === '@' ? (annotations === -1 ? start : annotations) : -1;
    }
    start = end + 1;
  }
  return { definitions, imports, comments: scanComments(text, path), gaps: [{ start: 0, end: text.length }] };
}

function definitionOn(line: string, start: number, end: number): DefinitionSyntax | undefined {
  const keyword = KEYWORD_DEFINITION.exec(line);
  const match = keyword ?? ASSIGNMENT.exec(line);
  if (!match) return undefined;
  const group = !keyword ? 1 : keyword[3] ? 3 : 4;
  const kind = !keyword ? 'key' : keyword[1] ? 'function' : keyword[2] ? 'type' : 'variable';
  const hasBody = kind === 'function' || kind === 'type';
  const brace = line.indexOf('{');
  return {
    kind,
    name: match[group] ?? '',
    nameStart: start + (match.indices?.[group]?.[0] ?? 0),
    start,
    end,
    body: hasBody ? { start: brace === -1 ? end : start + brace, end } : undefined,
    value: hasBody ? undefined : match.at(-1)?.replace(/[;,]$/, ''),
  };
}
