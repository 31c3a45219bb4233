import { type Word } from '../vocabulary/lexicon.js';
/** A hex token, and what stands around it. */
export interface Token {
    digits: string;
    before: string;
    after: string;
    /** What is joined to its front, with no space between. */
    attached: string;
    /** The `owner/name`, or the bare name, that a link or an `@` gives it. */
    owner?: string;
    /** The words of its sentence so far, after those of its table column's header. */
    words: readonly Word[];
    /** The same without the hashes listed before it, and without a colon or quotation mark at the end. */
    lead: readonly Word[];
    isCode: boolean;
}
export declare function tokenOf(digits: string, before: string, after: string, label?: string, isCode?: boolean): Token;
export declare const isNumber: ({ digits }: Token) => boolean;
/** Digits and letters both, as almost every hash has. */
export declare const isMixed: ({ digits }: Pick<Token, 'digits'>) => boolean;
/** "(a1b2c3d)" */
export declare const isBracketed: ({ before, after }: Token) => boolean;
export declare const endsStatement: ({ after }: Token) => boolean;
/** It stands where an author gives a claim its commit: "(a1b2c3d)", "… in a1b2c3d.", "… — a1b2c3d", "a1b2c3d does that". */
export declare function isSignOff(token: Token): boolean;
