/** A config in another place on the forge. With no `ref`, it is on the default branch. */
export interface SharedConfig {
    slug: string;
    path: string;
    ref?: string;
}
/** Anybody can push to a pull request's ref, and `..` would lead out of the repository. */
export declare const SHARED: RegExp;
export declare function sharedConfigOf(reference: string): SharedConfig;
export declare const nameOf: ({ slug, path, ref }: SharedConfig) => string;
