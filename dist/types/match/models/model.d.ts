export type Features = Readonly<Record<string, number>>;
/** A logistic regression, as `npm run fit` writes it. */
export interface Model {
    bias: number;
    weights: Readonly<Record<string, number>>;
}
/** The log of the odds. */
export declare const scoreOf: ({ bias, weights }: Model, features: Features) => number;
/** From 0 for a stem that every pull request has to 1 for one that few have. */
export type Rarity = (stem: string) => number;
/** `levels` lists the common stems, the commonest first. */
export declare function rarityFrom(levels: readonly string[]): Rarity;
export declare const fittedRarity: () => Rarity;
