/** A message is either false or true. Neither is set where it could not be held against the remote. */
export interface JudgedMessage {
  objection?: string;
  /** What a true message says was done, with its hashes, on one line. */
  summary?: string;
}

export const objection = (findings: string): JudgedMessage => ({
  objection: `pushproof checked your last message against the remote, and found it false. Push the work or correct the message, and say plainly what is not pushed.\n\n${findings}`,
});
