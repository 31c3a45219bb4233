/** Masks credentials of a known form. Nothing is masked for merely looking random, as a commit's hash does. */
export declare const maskSecrets: (text: string) => string;
