import { type Word } from '../vocabulary/lexicon.js';
/** "Pushed an empty commit", "… to rerun CI". In "Fixed empty commit messages" it is only a topic. */
export declare function saysEmpty(words: readonly Word[]): boolean;
/** "Deployed to production: a1b2c3d" names a point in history, which need hold no change of its own. */
export declare function namesRelease(words: readonly Word[]): boolean;
