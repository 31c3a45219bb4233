/** The parts of `Owner.member`, `pkg::name` or a route, without a route's placeholders. */
export declare const partsOf: (text: string) => string[];
/** How a name is looked up. Code rarely spells out `Owner.member` or a whole route, so the last part stands for it. */
export declare const keyOf: (text: string) => string;
/** It has a hump or a joint, so that it is no plain word that any file may have. */
export declare const isDistinctive: (text: string) => boolean;
