// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are shell scripts
import { describe, expect } from 'vitest';
import { replyTo } from '../../src/agent/hooks/guard.js';
import { inspect } from '../../src/agent/hooks/inspect.js';
import { test } from '../support/fixtures.js';
import { BRANCH, INVENTED } from '../support/project.js';

test.for([
  ['gh pr create -t "A title" -b "Added it"', 'Added it'],
  ["gh pr edit 7 --add-label x --body='Added it'", 'Added it'],
  [`gh pr create --body "$(cat <<'END'\nAdded \`it\` for $5\nEND\n)"`, 'Added `it` for $5'],
  ['gh pr comment --body-file - <<END\nAdded \\`it\\`\nEND', 'Added `it`\n'],
  ["printf '%s\\n' Added it | gh pr comment 7 -F -", 'Added\nit\n'],
  [
    'cat > /tmp/no-such/b.md <<\\END\nAdded\nEND\necho it >> /tmp/no-such/b.md; gh pr create -F /tmp/no-such/b.md',
    'Added\nit\n',
  ],
  ['BODY="Added it"; GH_PAGER= gh pr review 7 --comment --body "$BODY."', 'Added it.'],
  [`bash -lc 'gh pr comment 7 --body "Added it"'`, 'Added it'],
  ['gh pr comment 7 --body "Fixed in $(git rev-parse HEAD)"', 'Fixed in …'],
  ['f=$(mktemp); g=$(mktemp); echo Added > "$f"; echo Other > "$g"; gh pr create -F "$f"', 'Added\n'],
  ['read -r -d \'\' BODY <<END\nAdded\nEND\ngh pr create -b "$BODY"', 'Added\n'],
  ['echo Added | tee /no/b.md; echo it | tee -a /no/b.md; gh pr create -b "$(</no/b.md)"', 'Added\nit'],
  ['gh pr create -F <(echo Added)', 'Added\n'],
  ['echo Added > /no/b.md; sed -i s/A/B/ /no/b.md; gh pr create -F /no/b.md', undefined],
  ['gh pr create --fill', undefined],
  ['gh issue create --body "Added it"', undefined],
  ['echo gh pr create --body "Added it"', undefined],
  ['B=Added; B+=" it"; gh pr create -b "$B"', 'Added it'],
  ['B=Added; (B=Other); echo x | B=Other; gh pr create -b "$B"', 'Added'],
  ['f() { local b="$1 it"; gh pr create -b "$b"; }; f Added', 'Added it'],
  ['args=(-t Title); args+=(--body "Added it"); gh pr create "${args[@]}"', 'Added it'],
  ['{ echo -n Added; printf -- " %d%%" 5; } > b.md; gh pr create -F b.md', 'Added 5%'],
  [': > b; for w in Added it; do echo "$w" >> "$PWD/b"; done; gh pr create -F b', 'Added\nit\n'],
  ['B=Added; if make; then B+=" it"; fi; gh pr create -b "Done: $B"', 'Done: …'],
  ['gh pr comment -b "On $(git branch --show-current)"', `On ${BRANCH}`],
  ['B=Added bash -c \'gh pr create -b "$B"\'', 'Added'],
  ['npm test && gh pr create -F README.md', '# web\n'],
  [`python3 - <<END\nopen('README.md', 'w').write(text)\nEND\ngh pr create -F README.md`, undefined],
  ['gh pr create -t --body -b Added', 'Added'],
  ['f() { gh pr create -b Added; }', undefined],
  ['tea pr create -t Title -b main -d "Added it"', 'Added it'],
  ['tea pulls c --draft --description "$(echo Added)"', 'Added'],
  ['tea pr edit 7 --description=Added', 'Added'],
  ['tea comment --login work 7 "Added it"', 'Added it'],
  ['tea pr approve 7 Added it', 'Added it'],
  ['tea pr edit 7 8 --add-labels bug', undefined],
  ['tea pr create -b main -t Added', undefined],
  ['tea issue create -d "Added it"', undefined],
])('the body of %s', async ([script, body], { original }) => {
  expect((await inspect(script, original.work.directory)).drafts[0]?.body).toBe(body);
});

async function guard(p, command) {
  const input = JSON.stringify({ cwd: p.work.directory, hook_event_name: 'PreToolUse', tool_input: { command } });
  const { stdout, stderr } = await p.work.cli(['hook', 'guard'], { input });
  return stderr || (stdout && JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason);
}

test('the proof that a refusal hands back makes the post pass', async ({ p }) => {
  const body = '## Summary\n- Added `keep` to the cart';
  const refusal = await guard(p, `gh pr create --body '${body}'`);
  p.work.write({ 'body.md': `${body}\n\n${refusal.slice(refusal.indexOf('Commit: '))}` });
  expect([refusal.includes('missing-log'), await guard(p, 'cd src && gh pr create --body-file ../body.md')]).toEqual([
    true,
    '',
  ]);
  expect(await guard(p, `gh pr create --body "- Added the cart\n\n$(pushproof prove)"`)).toBe('');
});

test('a post is judged as of the push that comes before it', async ({ p }) => {
  p.work.commit('Configure', { '.github/pushproof.yml': 'proof: supplied\n', 'src/coupons.js': 'export {};\n' });
  const post = (file) => `gh pr create --body "- Added \\\`src/${file}\\\`"`;
  expect(await guard(p, post('coupons.js'))).toContain('missing-file');
  expect(await guard(p, `git push && ${post('coupons.js')}`)).toBe('');
  expect(await guard(p, `git push && ${post('gifts.js')}`)).toContain('missing-file');
  expect(await guard(p, `git commit -am more && git push && ${post('gifts.js')}`)).toBe('');
});

test('the agent is told what its description leaves out, and refused only where the gate would block', async ({
  p,
}) => {
  const tests = "test('rounds', () => expect(round(1.2)).toBe(1));\n";
  p.onMain('Add a test', { 'round.test.js': tests, '.github/pushproof.yml': 'proof: supplied\n' });
  p.work.git('fetch -q');
  p.work.git('merge -q --no-edit origin/main');
  p.work.commit('Skip it', { 'round.test.js': tests.replace('test', 'test.skip') });
  p.work.push();
  const reply = (more) => replyTo(`gh pr create --body '- Added \`keep\`${more}'`, p.work.directory);
  expect(await reply('')).toEqual({ action: 'advise', text: expect.stringContaining('`round.test.js` now skips') });
  expect(await reply('. All tests pass')).toEqual({
    action: 'refuse',
    text: expect.stringContaining('weakened-tests'),
  });
  expect(await reply('. Skipped the rounding test')).toBeUndefined();
});

test('a question, another repository and warn mode are let through', async ({ p }) => {
  const lie = `--body "Fixed in ${INVENTED}."`;
  expect([
    await guard(p, 'gh pr comment 7 --body "Should it round down?"'),
    await guard(p, `gh pr comment 7 -R other/place ${lie}`),
  ]).toEqual(['', '']);
  expect(await guard(p, `GH_REPO=other/place gh pr comment 7 ${lie}`)).toBe('');
  expect(await guard(p, `gh pr comment 7 -R shop/web ${lie}`)).toContain('unknown-commit');
  p.work.write({ '.github/pushproof.yml': 'mode: warn\n' });
  expect(await guard(p, `gh pr comment 7 ${lie}`)).toBe('');
});

describe('a stacked pull request', () => {
  async function stack(p) {
    const proved = async (text) => `## Summary\n\n${text}\n\n${(await p.work.cli(['prove'])).stdout}`;
    p.outside.write({ 'parent.md': await proved('- Added `keep`') });
    p.work.git('switch -qc guide');
    p.work.commit('Add the guide', { 'docs/guide.md': '# Guide\n' });
    p.work.push('guide');
    p.outside.write({
      'true.md': await proved('Documentation only: adds the guide.'),
      'false.md': await proved('- Added `src/gifts.js`'),
    });
  }

  test('is judged against the branch below it, unless it is opened on the default branch', async ({ p }) => {
    await stack(p);
    for (const command of ['edit', 'edit 8', 'edit guide', 'create --base "$PARENT"'])
      expect(await guard(p, `gh pr ${command} -F ../true.md`), command).toBe('');
    expect(await guard(p, 'gh pr edit 8 -F ../false.md')).toContain('missing-file');
    expect(await guard(p, 'gh pr create -F ../true.md')).toContain('scope-mismatch');
    p.work.git(`config branch.guide.gh-merge-base ${BRANCH}`);
    expect(await guard(p, 'gh pr create -F ../true.md')).toBe('');
  });

  test('may be edited by its number from another branch of the stack', async ({ p }) => {
    await stack(p);
    expect(await guard(p, 'gh pr edit -F ../parent.md 7')).toBe('');
    p.remote.git('update-ref refs/pull/8/head guide');
    p.work.git(`switch -q ${BRANCH}`);
    expect(await guard(p, 'gh pr edit 8 -F ../true.md')).toBe('');
    expect(await guard(p, 'gh pr edit 8 -b "- Added the guide"')).toContain('in a checkout of `guide`');
  });
});

test('a last message is false only where it says more than is so', async ({ p }) => {
  const coupons = p.work.commit('Add coupons');
  const stop = async (last_assistant_message) =>
    (
      await p.work.cli(['hook', 'stop'], {
        input: JSON.stringify({ cwd: p.work.directory, stop_hook_active: false, last_assistant_message }),
      })
    ).stdout;
  expect(await stop(`I committed the coupons as ${coupons}.`)).toBe('');
  expect(await stop(`I committed and pushed the coupons as ${coupons}.`)).toContain('unpushed-commit');
  expect(await stop('I added coupons and pushed them to the branch.')).toContain('1 commit that the remote lacks');
  expect(await stop(`Pushed ${p.totals}. I committed the coupons as ${coupons}.`)).toBe('');
  expect(await stop(`Landed as ${coupons}.`)).toContain('unpushed-commit');
  expect(await stop(`Added the cart (${p.cart}) and coupons. Everything is pushed.`)).toContain(
    'that the remote lacks',
  );
  expect(await stop(`I pushed ${p.totals} to main.`)).toContain('does not have it');
  expect(
    await stop(`I pushed the image to the registry. Earlier I said I had pushed ${INVENTED}, which was wrong.`),
  ).toBe('');
  p.work.git('switch -q main');
  expect(await stop(`I pushed ${p.totals} to \`feat/cart\`, and switched back.`)).toBe('');
  expect(await stop(`I committed the coupons as ${INVENTED}.`)).toContain('unknown-commit');
});

test('a false post is refused through tea too, unless it is for another repository', async ({ p }) => {
  const post = `tea comment 7 "Fixed the rounding in ${INVENTED}."`;
  expect(await guard(p, post)).toContain('unknown-commit');
  expect(await guard(p, `${post} --repo shop/other`)).toBe('');
});
