// The parts of the handoffs that `pushproof handoff` writes.
import { groupBy } from '../../collections.js';

/** The kinds of item that an agent passes as options, and that carry over to the next handoff. */
export const GIVEN_KINDS = ['goal', 'progress', 'decision', 'belief', 'blocker', 'next', 'warning'] as const;
export type GivenKind = (typeof GIVEN_KINDS)[number];
export type ItemKind = GivenKind | 'completed' | 'results' | 'notes';

/** A part with no `empty` text is left out when it has nothing. */
export type Part = readonly [title: string, kind: ItemKind, empty?: string];

const NO_GOAL = 'Finish the work on this branch';
const KEPT: Part[] = [
  ['From subagents', 'results'],
  ['Captured notes', 'notes'],
];

export const PARTS = {
  sections: [
    ['Goal', 'goal'],
    ['Completed', 'completed', 'None'],
    ['In Progress', 'progress', 'None'],
    ['Decisions', 'decision', 'None'],
    ['Beliefs', 'belief'],
    ['Blockers', 'blocker', 'None'],
    ['Next Steps', 'next', 'None'],
    ['Warnings', 'warning'],
    ...KEPT,
  ],
  wake: [
    ['Goal', 'goal', NO_GOAL],
    ['State: done', 'completed', 'None'],
    ['State: in progress', 'progress'],
    ['Beliefs', 'belief', 'None'],
    ['Decisions', 'decision'],
    ['What is broken', 'blocker', 'Nothing known'],
    ['Next', 'next', 'None'],
    ['Warnings', 'warning', 'None'],
    ...KEPT,
  ],
  brief: [
    ['Goal', 'goal', NO_GOAL],
    ['Done', 'completed', 'None'],
    ['In progress', 'progress'],
    ['Decisions', 'decision'],
    ['Beliefs', 'belief'],
    ['Blockers', 'blocker'],
    ['Next', 'next', 'None'],
    ['Warnings', 'warning'],
    ...KEPT,
  ],
} satisfies Record<string, Part[]>;

export type Style = keyof typeof PARTS;

export const PARTS_BY_TITLE = groupBy(Object.values<readonly Part[]>(PARTS).flat(), ([title]) => title.toLowerCase());
