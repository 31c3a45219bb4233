// Each hosted agent goes through a whole pull request in its own forms, under the set-up that docs/setup.md gives it.
import { expect } from 'vitest';
import { outcome, test } from '../support/fixtures.js';
import { MemoryForge } from '../support/memory-forge.js';
import { BRANCH, fenced, INVENTED } from '../support/project.js';

const SUMMARY = '- Added `keep` in `src/cart.js`, so that the cart outlives a login\n- Rounded totals to whole cents';
const supplied = (agent) => `overrides:\n  - agents: [${agent}]\n    proof: supplied\n`;

/** `open` posts the pull request. `answer` replies to a review comment once `fix` is pushed, or claims to. */
const AGENTS = {
  copilot: {
    open(m) {
      const prompt =
        '\n\n<!-- START COPILOT ORIGINAL PROMPT -->\n<details><summary>Original prompt</summary>\n\n> Add `basket.js`\n> ```\n\n</details>';
      const forge = new MemoryForge(m, `- [ ] Keep the cart\n- [ ] Round totals${prompt}`, {
        author: 'copilot-swe-agent[bot]',
        config: supplied('copilot'),
      });
      forge.edit(forge.description, `- [x] Keep the cart\n- [ ] Round totals${prompt}`);
      forge.edit(forge.description, `${SUMMARY}${prompt}`);
      return forge;
    },
    answer(forge, review, fix) {
      forge.say(`> ${review.body.slice(0, 20)}...\n\nGuarded the empty cart in ${fix}.`, 'copilot-swe-agent[bot]', {
        replyTo: review,
      });
      forge.edit(forge.description, forge.description.body.replace('\n\n', '\n- Fixed the crash on an empty cart\n\n'));
    },
  },
  claude: {
    open: (m) =>
      new MemoryForge(
        m,
        `## Summary\n${SUMMARY}\n\n${m.proved('')}\nGenerated with [Claude Code](https://claude.ai/code)`,
        { author: 'claude[bot]' },
      ),
    before: (forge) => forge.say('Claude Code is working…\n\n- [ ] Guard the empty cart', 'claude[bot]'),
    answer(forge, _review, fix, working) {
      const { memory: m } = forge;
      const log = m.evidence().split('\n$ git rev-parse')[0].replace('```\n', '');
      const push = `$ /runner/scripts/git-push.sh origin HEAD\nTo https://github.com/shop/web.git\n   ${m.totals}..${fix}  HEAD -> ${BRANCH}`;
      const header =
        "**Claude finished @owner's task in 1m 2s** —— [View job](https://github.com/shop/web/actions/runs/18234567890)";
      forge.edit(
        working,
        `${header}\n\n---\n- [x] Guard the empty cart\n\nCommit: ${fix}\n\n${fenced(`${log}\n${push}`)}`,
      );
    },
  },
  codex: {
    open: (m) =>
      new MemoryForge(
        m,
        `### Summary\n${SUMMARY}\n\n### Testing\n- ✅ \`npm test\`\n\n------\nhttps://chatgpt.com/codex/tasks/task_e_${'68f1'.repeat(8)}`,
        { config: supplied('codex') },
      ),
    answer(forge, review, fix) {
      const link = `[src/cart.jsL1-L2](https://github.com/shop/web/blob/${forge.memory.full(forge.memory.totals)}/src/cart.js#L1-L2)`;
      const cited = fix === INVENTED ? `\n* Committed the change as \`${fix}\`.` : '';
      const body = `### Summary\n* Added a guard for the empty cart. ${link}${cited}\n\n**Testing**\n* ✅ \`npm test\`\n\n [View task →](https://chatgpt.com/s/cd_${'68f2'.repeat(8)})`;
      forge.say(body, 'chatgpt-codex-connector[bot]', { replyTo: review });
    },
  },
  cursor: {
    open: (m) =>
      new MemoryForge(
        m,
        `<!-- CURSOR_AGENT_PR_BODY_BEGIN -->\n${SUMMARY}\n<!-- CURSOR_AGENT_PR_BODY_END -->\n\n<!-- CURSOR_SUMMARY -->\nAdds \`basket.js\` for commit ${INVENTED}.\n<!-- /CURSOR_SUMMARY -->`,
        { author: 'cursor[bot]', config: supplied('cursor') },
      ),
    answer: (forge, review, fix) =>
      forge.say(`I guarded the empty cart and pushed it as \`${fix}\`.`, 'cursor[bot]', { replyTo: review }),
  },
  devin: {
    open(m) {
      const forge = new MemoryForge(
        m,
        `## Summary\n${SUMMARY}\n\nLink to Devin session: https://app.devin.ai/sessions/${'9a4c'.repeat(8)}\nRequested by: @owner`,
        { author: 'devin-ai-integration[bot]' },
      );
      forge.say(
        '### 🤖 Devin AI Engineer\n\n✅ I will automatically address comments.\n\n- [ ] Disable automatic monitoring',
      );
      forge.say(m.proved('').trim());
      return forge;
    },
    answer(forge, review, fix) {
      forge.say(
        `Pushed commit [${fix}](https://github.com/shop/web/commit/${fix}), which guards the empty cart.`,
        undefined,
        { replyTo: review },
      );
      forge.say(forge.memory.proved('').trim());
    },
  },
  jules: {
    open(m) {
      const footer =
        '*PR created automatically by Jules for task [1234567890123456789](https://jules.google.com/task/1234567890123456789) started by @owner*';
      const forge = new MemoryForge(m, `${SUMMARY}\n\n---\n${footer}`, { config: supplied('jules') });
      forge.say(
        "👋 Jules, reporting for duty! I'll push a commit with your requested changes.",
        'google-labs-jules[bot]',
      );
      return forge;
    },
    answer: (forge, review) =>
      forge.say('I have added a guard for the empty cart.', 'google-labs-jules[bot]', { replyTo: review }),
  },
};

const askForGuard = (forge) => forge.say('This crashes on an empty cart.', 'co-owner', { kind: 'review-comment' });

test.for(Object.keys(AGENTS))('%s is green after its first push, a review round and a rebase', async (name, { m }) => {
  const { open, before, answer } = AGENTS[name];
  const forge = open(m);
  const state = async () => {
    const result = await forge.run();
    return result.verdict === 'verified' ? result.status : outcome(result);
  };
  expect(await state()).toBe('success');
  const review = askForGuard(forge);
  const working = before?.(forge);
  answer(
    forge,
    review,
    m.commit('Guard the empty cart', { 'src/cart.js': 'export const keep = true;\nexport const guard = 1;\n' }),
    working,
  );
  expect(await state()).toBe('success');
  await m.rebase();
  expect(await state()).toBe('success');
});

test.for(Object.keys(AGENTS))('%s is red where the same answer has nothing behind it', async (name, { m }) => {
  const { open, before, answer } = AGENTS[name];
  const forge = open(m);
  const review = askForGuard(forge);
  answer(forge, review, INVENTED, before?.(forge));
  expect((await forge.run()).status).toBe('failure');
});
