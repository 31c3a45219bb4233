import { type ClientSetup } from './clients.js';
export declare const LOCAL_CLI = "node_modules/.bin/pushproof";
/** A client's settings with the hooks that they lack, and with those of an older version brought up to date. */
export declare function withHooks(existing: string | undefined, { settings: path, preamble, hooks, retired, entry }: ClientSetup): string;
/** A client's settings without the hooks that `init` added. */
export declare function withoutHooks(existing: string, { settings: path, preamble }: ClientSetup): string;
/** A client's list of MCP servers without this one, unless the user has changed its entry. */
export declare function withoutServer(existing: string, path: string): string;
/** A client's list of MCP servers with this one, unless it has one of that name. */
export declare function withServer(existing: string | undefined, path: string, command: string): string;
