/** A message is either false or true. Neither is set where it could not be held against the remote. */
export interface JudgedMessage {
    objection?: string;
    /** What a true message says was done, with its hashes, on one line. */
    summary?: string;
}
export declare const objection: (findings: string) => JudgedMessage;
