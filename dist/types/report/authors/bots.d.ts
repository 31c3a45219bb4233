/** By a login, or by the name on a commit. */
export declare const isOtherBot: (name: string) => boolean;
/** The HTML comments that open and close text which a bot adds to somebody else's post. */
export declare const INJECTED_BLOCKS: ReadonlyMap<string, string>;
