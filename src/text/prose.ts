declare const SEALED: unique symbol;

/** An author's words. Any code may quote them, and only `report/` may read them. */
export interface Prose {
  readonly [SEALED]: true;
}

export function seal(text: string): Prose;
export function seal(text: readonly string[]): readonly Prose[];
export function seal(text: unknown): unknown {
  return text;
}

export function unseal(prose: Prose | string): string;
export function unseal(prose: readonly Prose[]): readonly string[];
export function unseal(prose: unknown): unknown {
  return prose;
}
