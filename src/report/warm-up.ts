import { parseReport } from './parse.js';

const SAMPLE = `## Status report

- Added \`rate\` to \`src/limiter.ts\`, with tests (4be17c2)

\`\`\`
$ git log --oneline -1
4be17c2 (HEAD -> limits, origin/limits) Add the limiter
$ git ls-remote origin limits
4be17c29d0a1f35e6b7c8d9e0f1a2b3c4d5e6f70\trefs/heads/limits
\`\`\`
`;

/** The first report takes tens of milliseconds more than the next, to compile the vocabulary and the patterns. */
export function warmUpReader(): void {
  parseReport(SAMPLE);
}
