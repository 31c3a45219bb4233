import { type Passage } from './passages.js';
import { type Assertion, type Sentence } from './sentence.js';
export type Surroundings = Pick<Sentence, 'topic' | 'repository' | 'listed' | 'standing'>;
/** One assertion for each sentence of a paragraph, and one for a whole item, row or heading. */
export declare function assertionsOf(passage: Passage, around: Surroundings): Assertion[];
