import { listed, quote } from '../text/quote.js';
import { defineRule } from './rule.js';

export const dirtyWorktree = defineRule({
  id: 'dirty-worktree',
  severity: 'warning',
  summary: 'The pasted status shows uncommitted changes to tracked files.',
  *check({ evidence, target }) {
    // A handoff is uncommitted while it is being written.
    const dirty = evidence.dirty.filter(({ path }) => !target.isHandoffPath(path));
    if (dirty.length === 0) return;
    yield {
      line: dirty[0]?.line,
      message: `The pasted status shows uncommitted changes to ${listed(dirty.map(({ path }, at) => (at < 3 ? quote(path) : path)))}, which the remote does not have.`,
      fix: 'Commit and push them, or say that they are left out.',
      commands: ['git status --short'],
    };
  },
});
