import { unseal } from '../../text/prose.js';
import type { Report } from '../types.js';
import { AGENTS, type Agent } from './agents.js';

export interface Author {
  login: string;
  type: 'User' | 'Bot';
}

/** An agent from the config: a login, or a name with logins and literal signatures. */
export type CustomAgent = string | { name: string; logins?: readonly string[]; signatures?: readonly string[] };

const SIGNATURE_SPAN = 400;

/** GraphQL gives a bot's login without `[bot]`, and logins ignore case. */
const bareLogin = (login: string): string => login.toLowerCase().replace(/\[bot\]$/, '');

export const isBot = (author: Author): boolean => author.type === 'Bot' || author.login.endsWith('[bot]');

/** The built-in table, after the agents that the config adds. */
export function agentTable(custom: readonly CustomAgent[] = []): readonly Agent[] {
  const added = custom.map((entry): Agent => {
    const { name, logins = [], signatures = [] } = typeof entry === 'string' ? { name: entry, logins: [entry] } : entry;
    const anyOf = (texts: readonly string[]): string =>
      texts
        .map((text) =>
          text
            .replace(/^<!--|-->$/g, '')
            .trim()
            .replace(/[^\w\s]/g, '\\$&'),
        )
        .join('|');
    const commitMarks = [...signatures, ...logins];
    return {
      id: name,
      logins: logins.map(bareLogin),
      signatures: signatures.length ? [new RegExp(anyOf(signatures), 'i')] : [],
      commits: commitMarks.length ? new RegExp(`(?<![\\w-])(?:${anyOf(commitMarks)})(?![\\w-])`, 'i') : undefined,
    };
  });
  return [...added, ...AGENTS];
}

export function agentByLogin(author: Author, agents: readonly Agent[]): Agent | undefined {
  const login = bareLogin(author.login);
  // A person may be called Claude or Cursor, but not by an app's hyphenated name.
  const mayBeApp = isBot(author) || login.includes('-');
  return agents.find((agent) => agent.logins?.includes(login) || (mayBeApp && agent.botLogins?.includes(login)));
}

export function hasSignature(report: Report, signatures: readonly RegExp[]): boolean {
  const matches = (line: string): boolean =>
    line !== '' && signatures.some((signature) => signature.test(line.trim().slice(0, SIGNATURE_SPAN)));
  return report.comments.some(matches) || unseal(report.prose).some(matches);
}

/** A tool that is not listed still sets its footer apart, in italics or behind a robot. */
const ANY_FOOTER = /^(?:[_*]|🤖 ?|<sub>)+(?:Generated|Created|Made|Written) (?:with|by|using) /;
const FOOTERS = [ANY_FOOTER, ...AGENTS.flatMap(({ signatures = [] }) => signatures)];

/** Whether a line is a footer such as "Generated with …". A signature that introduces a list is not. */
export function isFooter(line: string): boolean {
  return (
    line.length >= 15 &&
    line.length <= SIGNATURE_SPAN &&
    !line.trimEnd().endsWith(':') &&
    FOOTERS.some((footer) => footer.test(line.trim()))
  );
}

export function identifyAgent(author: Author, report: Report, agents: readonly Agent[]): Agent | undefined {
  return agentByLogin(author, agents) ?? agentBySignature(report, agents);
}

export const agentBySignature = (report: Report, agents: readonly Agent[]): Agent | undefined =>
  agents.find(({ signatures }) => signatures && hasSignature(report, signatures));

/** The agent whose prefix a branch has, unless that is in the author's login, as for Claude Smith's `claude/fix`. */
export function agentByBranch(branch: string, { login }: Author, agents: readonly Agent[]): Agent | undefined {
  const [, prefix] = /^([^/]+)\//.exec(branch.toLowerCase()) ?? [];
  const isOwnName = prefix !== undefined && bareLogin(login).includes(prefix);
  return prefix && !isOwnName ? agents.find(({ branches }) => branches?.includes(prefix)) : undefined;
}

/** One account, or two logins of one agent. */
export function isSameAuthor(one: Author, other: Author, agents: readonly Agent[]): boolean {
  const agent = agentByLogin(one, agents);
  if (agent) return agent === agentByLogin(other, agents);
  return bareLogin(one.login) === bareLogin(other.login) && isBot(one) === isBot(other);
}

/** Whether the config's `login` names this author, under any of an agent's logins. */
export function isNamed(author: Author, login: string, agents: readonly Agent[]): boolean {
  if (login.toLowerCase() === author.login.toLowerCase()) return true;
  return isBot(author) && isSameAuthor(author, { login, type: 'Bot' }, agents);
}

export function agentOfCommit(author: string, message: string, agents: readonly Agent[]): Agent | undefined {
  const trailers = message
    .split('\n')
    .slice(1)
    .filter((line) => /^[\w-]+: \S/.test(line));
  return agents.find(({ commits }) => [author, ...trailers].some((line) => commits?.test(line)));
}
