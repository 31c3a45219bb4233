export declare const MAX_BYTES: number;
export declare const TOO_LARGE = "is larger than the limit of 2 MiB";
