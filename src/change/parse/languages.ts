/** A grammar in `dist/grammars/`, and a query in `queries/`. */
export interface Language {
  grammar: string;
  query: string;
  paths: RegExp;
  /** Makes a function a test, going by its name and the decorators or attributes above it. */
  testHeader?: RegExp;
  /** Many comment lines in a row, where the grammar looks through all the later ones from each. They are parsed as one line. */
  commentRuns?: RegExp;
}

export const LANGUAGES: readonly Language[] = [
  { grammar: 'typescript', query: 'typescript', paths: /\.[cm]?ts$/ },
  { grammar: 'tsx', query: 'typescript', paths: /\.(?:tsx|jsx|[cm]?js)$/ },
  {
    grammar: 'python',
    query: 'python',
    paths: /\.pyi?$/,
    testHeader: /^(?![\s\S]*\bfixture\b)[\s\S]*\bdef test/,
    commentRuns: /^[ \t]*#.*(?:[\r\n]\s*#.*){20,}/gm,
  },
  { grammar: 'go', query: 'go', paths: /\.go$/, testHeader: /\b(?:Test|Fuzz)(?!Main\b)\w*\((?:\w+ \*testing\.|\))/ },
  { grammar: 'rust', query: 'rust', paths: /\.rs$/, testHeader: /#\[(?:\w+::)*\w*test\w*[\](]/ },
  { grammar: 'java', query: 'java', paths: /\.java$/, testHeader: /@\w*Test\b/ },
  {
    grammar: 'c-sharp',
    query: 'c-sharp',
    paths: /\.cs$/,
    testHeader: /\[\w*(?:Fact|Theory|Test|TestCase\w*|TestMethod)\b/,
  },
  { grammar: 'cpp', query: 'cpp', paths: /\.(?:[ch](?:pp|xx)?|cc|hh|cuh?)$/, testHeader: /\bvoid test_\w+\(/ },
  { grammar: 'ruby', query: 'ruby', paths: /\.(?:rb|rake)$/, testHeader: /\bdef test_/ },
];

export const languageOf = (path: string): Language | undefined => LANGUAGES.find(({ paths }) => paths.test(path));
