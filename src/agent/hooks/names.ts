export const HOOK_NAMES = ['stop', 'guard', 'start', 'context'] as const;
export type HookName = (typeof HOOK_NAMES)[number];
