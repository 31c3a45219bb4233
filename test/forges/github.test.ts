import { forgeContract } from '../support/contract.js';
import { AGENT, GitHub, TOKEN } from '../support/github.js';
import { BRANCH } from '../support/project.js';

forgeContract(async (p, body) => {
  p.onMain('Configure the gate', { '.github/pushproof.yml': 'mode: warn\n' });
  const github = await GitHub.start(p, body);
  return {
    connection: {
      kind: 'GitHub',
      token: TOKEN,
      serverUrl: github.url,
      apiUrl: `${github.url}/api/v3`,
      owner: 'shop',
      repo: 'web',
    },
    say: (text, author) => github.say(text, author),
    edit: (post, text) => github.edit(post, text),
    review(path, question, answer) {
      const first = Object.assign(github.say(question, 'owner', { kind: 'review-comment' }), { path });
      Object.assign(github.say(answer, AGENT, { kind: 'review-comment', replyTo: first }), { path });
    },
    push(flags) {
      p.work.push(BRANCH, flags);
      github.refresh();
    },
    check: (sha, name) => github.checks.push({ sha, name, conclusion: 'FAILURE' }),
  };
});
