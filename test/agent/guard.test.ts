// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are shell scripts
import { join } from 'node:path';
import { expect } from 'vitest';
import { replyTo } from '../../src/agent/hooks/guard.js';
import { test } from '../support/fixtures.js';

const ON_MAIN = {
  refused: [
    "# Let's go\ngit commit -m 'x'",
    'cd "$(git rev-parse --show-toplevel)" && git add . && git commit -m x',
    'git push -u origin $(git branch --show-current) > log',
    'A=1 git -c a.b=c push',
    'git merge feat/cart',
    'out=$(git commit -m x)',
    'git checkout README.md && git commit -m x',
    'git checkout HEAD && git commit -m x',
    'git checkout feat/cart -- src && git commit -m x',
    'git commit -m --help',
    'git commit --squash HEAD -m x',
    'bash -e -c "git push origin main"',
    "bash -euo pipefail -c 'git commit -m x'",
    'bash --login -c \'git push origin "$1"\' _ main',
    "bash -s <<'END'\ngit commit -m x\nEND",
    'echo "git push" | sh',
    "cat > ship.sh <<'END'\ngit push\nEND\nbash ship.sh",
    'eval "git push origin main"',
    'cd ../tree && ls && cd - && git push',
    'pushd ../tree; pushd src; popd; popd; git commit -m x',
    'ROOT=$PWD; cd ../tree; cd "$ROOT"; git commit -m x',
    'cd -P -- src && git commit -m x',
    'cd ../tree | cat; git commit -m x',
    'cd ../tree & git commit -m x',
    'git -C src -C .. commit -m x',
    'timeout -k 5 1.5m /usr/bin/git push',
    'env -u GH_TOKEN nice -n 5 stdbuf -oL git push',
    'GIT=git; $GIT push',
    'git diff --cached --quiet || git commit -m x',
    'git diff --cached --quiet && exit 0; git commit -m x',
    'if git diff --cached --quiet; then echo none; exit; else git commit -m x; fi',
    'retry() { for n in 1 2 3; do "$@" && return; done; }; retry git push',
    'mkdir -p out && cd out && git commit -m x',
    'if [ -d src ]; then cd src; fi; git commit -m x',
    'git push origin "${TARGET:-main}"',
    'git init && git commit -m x',
  ],
  allowed: [
    'git log --grep commit',
    'echo "git commit"',
    'command -v git push',
    'git commit --dry-run',
    'git push -fn',
    'git merge origin/main',
    'git merge -m "Catch up" origin/main',
    'git status # ; git commit',
    'git push --tags',
    'git push origin feat/cart',
    'git push origin --delete feat/cart',
    'git push heroku main',
    'git switch -c fix && git commit -m x && git push -u origin HEAD',
    'git switch --create=fix && git commit -m x',
    'git checkout -qbfix && git commit -m x',
    'git co -b fix && git commit -m x',
    'git checkout docs && git commit -m x',
    'git checkout fix 2>/dev/null || git checkout -b fix; git commit -m x',
    'git branch -m main fix && git commit -m x',
    'git stash && git stash branch fix && git commit -am x',
    'git stash && git rebase main docs && git push -u origin HEAD',
    'gh pr checkout 7 && git commit -m x',
    'B="fix/$(date +%s)"; git switch -c "$B" && git commit -m x && git push origin "$B"',
    'TREE=../tree; cd "$TREE" && git commit -m x',
    'export TREE="$PWD/../tree"; git -C "${TREE:?}" commit -m x',
    'cd "$SET_EARLIER" && git commit -m x',
    'env -C ../tree git commit -m x',
    'for d in ../tree; do (cd $d && git commit -m x); done',
    'enter() { cd "$1"; }; enter ../tree; git commit -m x',
    'git worktree add .trees/fix -b fix && cd .trees/fix && git commit --allow-empty -m x',
    'cd "$(mktemp -d)" && git init -b main && git commit --allow-empty -m x',
    'cd src && git init -b main && git commit --allow-empty -m x',
    'mkdir copy && cd copy && git clone -q ../../tree . && git commit --allow-empty -m x',
    'ship() { git push origin main; }',
    'bash -n -c "git push"',
    '[ "$(git branch --show-current)" != main ] && git commit -m x',
    'b=$(git branch --show-current); if [[ $b == main || $b == master ]]; then exit 1; fi; git push',
    'case "$(git rev-parse --abbrev-ref HEAD)" in main|master) echo no;; *) git push;; esac',
  ],
};

const ON_A_BRANCH = {
  refused: [
    'git push origin +HEAD:refs/heads/main',
    'git push --all',
    'git push origin "refs/heads/*:refs/heads/*"',
    'git push -o ci.skip origin HEAD:main',
    'TARGET=main; git push origin "HEAD:$TARGET"',
    'ARGS="origin HEAD:main"; git push $ARGS',
    'for b in docs main; do git push origin $b; done',
    'git checkout main; git commit -m x',
    'git checkout main -- && git commit -m x',
    'git checkout main || git checkout master; git merge feat/cart',
    'git worktree add ../trunk main && git -C ../trunk merge feat/cart',
    'cd "$SET_EARLIER" && git push origin main',
  ],
  allowed: [
    'git push -u origin HEAD',
    'git push origin main:fix',
    'git push --force-with-lease=main origin feat/cart',
    "git commit -F - <<'END'\ngit push origin main\nEND",
    "git commit -m \"$(cat <<'END'\nDon't `git push origin main`\nEND\n)\"",
    'git checkout main && git checkout - && git push',
    'git checkout main README.md && git commit -m x',
    'git checkout -b next main && git commit -m x',
    'B=$(git branch --show-current); git switch main && git pull; git switch "$B" && git commit -m x',
    'git switch docs || git switch main; git commit -m x',
    'if test -e nothing; then git switch main; else git commit -m x; fi',
    'for b in main docs; do [ $b = main ] && continue; git push origin $b; done',
  ],
};

/** Besides the checkout there is a worktree, `../tree`, and `docs` is both a branch and a folder. */
function furnish(p) {
  p.work.git('branch docs');
  p.work.write({ 'docs/draft.md': '' });
  p.work.git(['worktree', 'add', '-qb', 'side', join(p.directory, 'tree')]);
  p.work.git('config alias.co checkout');
  p.work.git(['remote', 'add', 'heroku', p.bare('apps/shop').directory]);
}

async function refusedAmong(p, scripts) {
  const refused = [];
  for (const script of scripts) if (await replyTo(script, p.work.directory)) refused.push(script);
  return refused;
}

test.for([
  ['main', ON_MAIN],
  ['feat/cart', ON_A_BRANCH],
])('on %s, only what writes to the default branch is refused', async ([branch, { refused, allowed }], { p }) => {
  furnish(p);
  p.work.git(['switch', '-q', branch]);
  expect(await refusedAmong(p, [...refused, ...allowed])).toEqual(refused);
});

test("git's settings tell where a push goes", async ({ p }) => {
  const pushes = ['git push', 'git push origin feat/cart', 'git push origin HEAD:feat/cart'];
  p.work.git('branch -qu origin/main');
  p.work.git('config push.default upstream');
  expect(await refusedAmong(p, pushes)).toEqual(pushes.slice(0, 2));
  p.work.git('switch -q main');
  p.work.git('config remote.origin.push HEAD:refs/for/main');
  expect(await refusedAmong(p, ['git push'])).toEqual([]);
});

test('the config turns the guard off', async ({ p }) => {
  p.work.write({ '.github/pushproof.yml': 'guard: false\n' });
  expect(await refusedAmong(p, ['git push origin main'])).toEqual([]);
});

test.for([
  ['a hundred thousand arguments', `rm ${Array.from({ length: 100_000 }, (_, n) => `f${n}`).join(' ')}`],
  ['a recursion', 'f() { f; f; }; f'],
  ['a variable that doubles', `a=x; ${'a=$a$a; '.repeat(60)}`],
])('a push is still found after %s', async ([, start], { p }) => {
  expect((await replyTo(`${start}\ngit push origin main`, p.work.directory)).text).toContain('default branch');
});
