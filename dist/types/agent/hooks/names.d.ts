export declare const HOOK_NAMES: readonly ['stop', 'guard', 'start', 'context'];
export type HookName = (typeof HOOK_NAMES)[number];
