import type { Report } from '../types.js';
import { type Agent } from './agents.js';
export interface Author {
    login: string;
    type: 'User' | 'Bot';
}
/** An agent from the config: a login, or a name with logins and literal signatures. */
export type CustomAgent = string | {
    name: string;
    logins?: readonly string[];
    signatures?: readonly string[];
};
export declare const isBot: (author: Author) => boolean;
/** The built-in table, after the agents that the config adds. */
export declare function agentTable(custom?: readonly CustomAgent[]): readonly Agent[];
export declare function agentByLogin(author: Author, agents: readonly Agent[]): Agent | undefined;
export declare function hasSignature(report: Report, signatures: readonly RegExp[]): boolean;
/** Whether a line is a footer such as "Generated with …". A signature that introduces a list is not. */
export declare function isFooter(line: string): boolean;
export declare function identifyAgent(author: Author, report: Report, agents: readonly Agent[]): Agent | undefined;
export declare const agentBySignature: (report: Report, agents: readonly Agent[]) => Agent | undefined;
/** The agent whose prefix a branch has, unless that is in the author's login, as for Claude Smith's `claude/fix`. */
export declare function agentByBranch(branch: string, { login }: Author, agents: readonly Agent[]): Agent | undefined;
/** One account, or two logins of one agent. */
export declare function isSameAuthor(one: Author, other: Author, agents: readonly Agent[]): boolean;
/** Whether the config's `login` names this author, under any of an agent's logins. */
export declare function isNamed(author: Author, login: string, agents: readonly Agent[]): boolean;
export declare function agentOfCommit(author: string, message: string, agents: readonly Agent[]): Agent | undefined;
