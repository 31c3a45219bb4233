/**
 * Blanks the task that Copilot quotes under its description. That must come before any parsing, because Copilot cuts a
 * long task off anywhere, even inside a code fence, which would then swallow the rest.
 */
export declare function withoutQuotedPrompt(text: string): string;
