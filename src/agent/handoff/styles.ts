import { hasConfidence } from '../../report/handoff/format.js';

/** Lines that are already safe to write. */
export interface Contents {
  branch: string;
  goal: string[];
  completed: string[];
  progress: string[];
  decisions: string[];
  beliefs: string[];
  blockers: string[];
  next: string[];
  warnings: string[];
  notes: string[];
}

/** A part with no `empty` text is left out when it has nothing. */
type Part = readonly [title: string, items: readonly string[], empty?: string];

const withConfidence = (belief: string): string =>
  hasConfidence(belief) ? belief : `${belief} (confidence not stated)`;

const PARTS = {
  sections: (contents: Contents): Part[] => [
    ['Goal', contents.goal],
    ['Completed', contents.completed, 'None'],
    ['In Progress', contents.progress, 'None'],
    ['Decisions', [...contents.decisions, ...contents.beliefs], 'None'],
    ['Blockers', contents.blockers, 'None'],
    ['Next Steps', contents.next, 'None'],
    ['Warnings', contents.warnings],
    ['Captured notes', contents.notes],
  ],
  wake: (contents: Contents): Part[] => [
    ['Goal', contents.goal, `Finish the work on ${contents.branch}`],
    ['State: done', contents.completed, 'None'],
    ['State: in progress', contents.progress],
    ['Beliefs', [...contents.beliefs, ...contents.decisions].map(withConfidence), 'None'],
    ['What is broken', contents.blockers, 'Nothing known'],
    ['Next', contents.next, 'None'],
    ['Warnings', contents.warnings, 'None'],
    ['Captured notes', contents.notes],
  ],
  brief: (contents: Contents): Part[] => [
    ['Goal', contents.goal, `Finish the work on ${contents.branch}`],
    ['Done', contents.completed, 'None'],
    ['In progress', contents.progress],
    ['Decisions', [...contents.decisions, ...contents.beliefs]],
    ['Blockers', contents.blockers],
    ['Next', contents.next, 'None'],
    ['Warnings', contents.warnings],
    ['Captured notes', contents.notes],
  ],
};

export type Style = keyof typeof PARTS;

const TITLES: Record<Style, string> = { sections: 'Handoff', wake: 'WAKE', brief: 'BRIEF' };

/** The handoff's lines. Items beyond `linesEach` share their part's last line, so that none is lost. */
export function layOutHandoff(style: Style, contents: Contents, evidence: string, linesEach: number): string[] {
  const sections = PARTS[style](contents).flatMap(([title, items, empty]) => {
    // A quotation runs to the end of its line, so it cannot share one.
    const room = items === contents.completed || items.some((item) => item.startsWith('>')) ? items.length : linesEach;
    const lines = items.length > room ? [...items.slice(0, room - 1), items.slice(room - 1).join('; ')] : items;
    const shown = lines.length > 0 ? lines : empty ? [empty] : [];
    return shown.length > 0 ? [`## ${title}`, ...shown.map((line) => `- ${line}`), ''] : [];
  });
  return [`# ${TITLES[style]}: ${contents.branch}`, '', ...sections, '## Evidence', ...evidence.split('\n')];
}
