/** What a command has to say, whether it is printed, given to a hook's client or returned by an MCP tool. */
export interface Answer {
    text: string;
    /** It did not do what was asked, and `text` gives the fix. */
    isRefusal?: boolean;
}
