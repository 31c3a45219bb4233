import { type Decision, type Table } from '../table.js';
import { type Word } from '../vocabulary/lexicon.js';
/** What a heading makes of the items under it: claims, plans or test results. */
export type Topic = 'done' | 'open' | 'checks';
export declare const TICK: RegExp;
export declare const OPEN_MARK: RegExp;
interface Heading {
    text: string;
    /** Without marks, numbers, and whatever is in brackets. */
    words: readonly Word[];
    last?: Word;
    isTicked: boolean;
}
/** What does a heading or a label say of the text under it? */
export declare const TOPIC: Table<Heading, Topic | undefined>;
export declare function topicOf(heading: string): Decision<Topic | undefined>;
/** The label of "Next: write the docs", and the text after it. */
export declare function splitLabel(text: string): {
    label: string;
    rest: string;
} | undefined;
/** A label is a topic only if it says nothing else: "Next steps: …", but not "Open dialog: fixed". */
export declare function topicOfLabel(label: string): Topic | undefined;
export declare function outsideTermsOf(heading: string): number;
export {};
