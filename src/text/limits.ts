export const MAX_BYTES = 2 * 1024 * 1024;

export const TOO_LARGE = 'is larger than the limit of 2 MiB';
