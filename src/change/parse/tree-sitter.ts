// A module of its own, so that it is loaded only when there is code to parse.
export { Language, Parser, Query } from 'web-tree-sitter';
