import { globMatcher, type PathTest } from '../../text/globs.js';

const HANDOFF_NAME =
  /(?:^|\/)(?:(?:handoff|handover|wake|\.continue-here|session_handoff[^/]*|handoffs\/[^/]+)\.md|claude-progress\.txt)$/i;
/** Skills, slash commands and templates of those names are instructions, not reports. */
const INSTRUCTIONS =
  /(?:^|\/)(?:[._]?templates?|[^/]*[_-]templates?|skills?|commands?|prompts?|workflows|rules|agents|node_modules)\/|(?:template|example|sample)[^/]*$|handoffs\/readme\.md$/i;

/** In a path of the config, it gives each branch its own file. */
export const BRANCH_MARK = '{branch}';

export const branchInPath = (branch: string): string => branch.replaceAll('/', '--').replace(/[<>"|]/g, '-');

/** The built-in names, with the config's globs added and those that start with `!` taken away. */
export const handoffMatcher = (globs: readonly string[] = []): PathTest =>
  globMatcher(
    globs.map((glob) => glob.replaceAll(BRANCH_MARK, '*')),
    { nocase: true, isAlso: (path) => HANDOFF_NAME.test(path) && !INSTRUCTIONS.test(path) },
  );
