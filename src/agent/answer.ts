/** A command's output, which is printed, sent to a hook's client or returned by an MCP tool. */
export interface Answer {
  text: string;
  /** The command refused to act, and `text` gives the fix. */
  isRefusal?: boolean;
}
