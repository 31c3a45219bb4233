import { once } from '../../collections.js';
import rarity from './rarity.json' with { type: 'json' };

export type Features = Readonly<Record<string, number>>;

/** A logistic regression, as `npm run fit` writes it. */
export interface Model {
  bias: number;
  weights: Readonly<Record<string, number>>;
}

/** The log of the odds. */
export const scoreOf = ({ bias, weights }: Model, features: Features): number =>
  Object.entries(weights).reduce((sum, [name, weight]) => sum + weight * (features[name] ?? 0), bias);

/** From 0 for a stem that every pull request has to 1 for one that few have. */
export type Rarity = (stem: string) => number;

/** `levels` lists the common stems, the commonest first. */
export function rarityFrom(levels: readonly string[]): Rarity {
  const known = new Map(
    levels.flatMap((stems, level) => stems.split(' ').map((stem) => [stem, level / levels.length] as const)),
  );
  return (stem) => known.get(stem) ?? 1;
}

export const fittedRarity = once(() => rarityFrom(rarity));
