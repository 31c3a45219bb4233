import type { Language } from './language.js';

const CHANGE_VERBS = `add address adjust align amend annotate apply author backfill backport bump cache cap centralise
  centralize change clamp clarify clean collapse combine configure connect consolidate convert correct cover create
  declare decouple dedupe deduplicate define delete deprecate disable document downgrade drop edit eliminate enable
  enforce enhance escape expand export expose extend extract factor finalise finalize fix flatten fold format generate
  guard handle harden hoist hook implement import improve increase inline insert install integrate introduce isolate
  lower memoize merge migrate modernize modify move narrow normalise normalize optimise optimize overhaul parameterize
  patch pin polish port prevent prune raise rebase redesign reduce refactor refine refresh reformat regenerate register
  reimplement relax relocate remove rename reorder reorganise reorganize repair rephrase replace resolve restore
  restrict restructure revert revise reword rework sanitize scaffold shorten silence simplify sort speed squash
  standardize stop streamline strengthen strip swap switch tidy tighten translate trim tune tweak unify update upgrade
  widen wire wrap`.split(/\s+/);
const DOUBLED = /^(?:cap|drop|pin|stop|strip|swap|trim|wrap|format|reformat)$/;

const past = (verb: string): string =>
  DOUBLED.test(verb) ? `${verb}${verb.at(-1)}ed` : verb.replace(/([^aeiou])y$/, '$1i').replace(/e?$/, 'ed');
const thirdPerson = (verb: string): string =>
  verb
    .replace(/([^aeiou])y$/, '$1ie')
    .replace(/(s|x|ch|sh)$/, '$1e')
    .concat('s');

export const en: Language = {
  code: 'en',
  subjectPrecedesVerb: true,
  terms: {
    changed: `${CHANGE_VERBS.filter((verb) => verb !== 'stop').map(past)}, built, rebuilt, made, wrote, written, rewrote,
      rewritten, split, set up, sped up, took care of, took out, taught, put, redid, undid, cherry-picked, re-added,
      pre-registered, preregistered, pulled out, did (pull|add|change|move|update|fix|make|rename|remove)`,
    describes: `${CHANGE_VERBS.map(thirdPerson)}, makes, builds, rewrites, splits, lets, allows, brings, supports,
      sets up, now, no longer`,
    finished: 'done, complete, completed, finished, shipped, delivered, landed, wrapped up, all set, in place',
    pushed: 'pushed, force-pushed, re-pushed, (is|are) (now |)on (this|the) branch, now on (this|the) branch',
    committed: 'committed, commited, checked in, (with|in) a new commit',
    inspected: `read, re-read, review(ed|), analy(s|z)e(d|), investigate(d|), explore(d|), examine(d|), inspect(ed|),
      understand, understood, identify, identified, find, found, locate(d|), trace(d|), reproduce(d|), gather(ed|),
      check(ed|), double-checked, verify, verified, confirm(ed|), validate(d|), test(ed|), retested, run, ran, re-run,
      re-ran, rerun, reran, look(ed|), search(ed|), research(ed|), map out, mapped out, assess(ed|), evaluate(d|),
      compare(d|), diagnose(d|), determine(d|), audit(ed|), measure(d|), profile(d|), benchmark(ed|), study, studied,
      post(ed|), provide(d|), answer(ed|), explain(ed|), reply, replied, respond(ed|), summari(s|z)e(d|), fetch(ed|),
      pulled, clone(d|), plan, outline(d|), scan(ned|), bisect(ed|), manually, triage(d|), ensure, initial plan,
      open(ed|) (a|the) (pr|pull request|issue), filed, deployed, restarted, walked, discussed, self-review(ed|)`,
    pondered: `noticed, wanted, needed, decided, considered, tried, attempted, started, agreed, disagreed, asked, assumed,
      expected, suspected, believed, wondered, realised, realized, learned, missed, misread, failed, skipped, blocked,
      based, related, noted, mentioned, described, reported, suggested, proposed, recommended, requested, required,
      used, need, proceed, intended, hoped, preferred, opted, picked, avoided, stopped, paused, waited, encountered,
      observed, discovered, spotted, flagged, received, reached, followed, focused, worked, opened, closed, approved,
      acknowledged, understood, appreciated, liked, passed, timed, limited, detailed, advanced, unused, untested,
      unchanged, unrelated, unresolved, affected, caused, triggered, estimated, planned, deferred, postponed, rejected,
      accepted, claimed, stated, counted, listed, lacked, exceeded, consulted, grepped, skimmed, repeated, retried,
      called, queried, weighed, concluded, treated, marked, dismissed, requested, assigned, seemed, turned out, speed`,
    unfinished: `todo, to do, to-do, tbd, wip, planned, pending, in progress, in-progress, ongoing, blocked, deferred,
      postponed, not started, not yet, not done, incomplete, unfinished, uncommitted, unpushed, local only, locally only,
      only locally, open, skipped, cancelled, canceled, abandoned, partial, partially, n/a, none, nothing`,
    absent: `(does|do|did) not exist, (doesn't|don't|didn't) exist, never existed, no longer exist(s|),
      (is|are|went|has gone|have gone|is still|are still|appears to be|seems to be) missing, (is|are) (gone|absent),
      (was|were|is|are|has been|have been|got|appears to be|seems to be) lost, never made it, did not survive,
      (didn't|did not) make it, never (got |been |actually |)(committed|pushed), never (landed|reached),
      (is|are) nowhere, (is|are|was|were) not found, (isn't|aren't|is not|are not) (there|present),
      (isn't|aren't|is not|are not) (in|on) (the|this) (repository|repo|branch|remote|history|checkout|tree),
      (cannot|can't|could not|couldn't) be found, (has|have) (disappeared|vanished), (was|were) fabricated`,
    work: 'work, commit(s|), changes, (my|the) (change|fix|edits), (i|we) (reported|described|claimed|mentioned)',
    negation: `not, never, no, nothing, none, neither, nor, without, yet to, cannot, unable, failed to,
      (have|has|had|is|are|was|were|did|do|does|could|wo|ca)n't`,
    hypothetical: `will, (i|we|it|that|you)'ll, would, (i|we|it|you)'d, should, shall, could, can, may, might, must,
      need(s|) to, ought, going to, about to, plan(ning|) to, want to, to be, to get, be, being, if, once, when, whenever,
      unless, until, whether, assuming, suppose, please, let me, let's, make sure, ensure, as soon as, in case, consider`,
    contrast: 'but, however, although, though, because, so, while, whereas, except, which, since then',
    conjunction: 'and, then, plus, or, &',
    speaker: "i, we, i've, we've, i'm, went ahead and",
    bystander: "you, you've, they, they've, he, she, someone, somebody, author, who, that, it, upstream",
    auxiliary: "is, are, was, were, it's, that's, everything's, all's, got, gets",
    perfect: '(has|have) (now |all |also |both |since |just |already |)been',
    determiner:
      'the, a, an, this, these, those, its, their, my, our, your, any, each, every, some, of, with, for, newly',
    adverb:
      'also, have, has, had, just, now, already, both, all, successfully, finally, first, still, again, not only, yet',
    filler: `all, both, everything, it, them, that, here, there, above, below, to, in, as, on, at, into, onto, up, of, via,
      as of, branch, origin, remote, github, pr, pull request, status, state, yes, true, fix(es|), change(s|), update(s|),
      result(s|), task(s|), item(s|), feedback, comment(s|), review, requested, latest, last, new, newest, current, final,
      head, tip, sha, hash, id, local, good catch, thanks, sure, ok, okay, progress, report, tree, working, clean, sync,
      one, two, three, four, five, implementation, ready, verified, matches, see`,
    place: 'in, to, into, inside, within, under, at',
    tests: `test(s|), spec(s|), suite(s|), ci, check(s|), lint, linter, linting, build(s|), typecheck, type-check, tsc, e2e,
      pytest, vitest, jest, eslint, clippy, ruff, mypy, pipeline, coverage, pre-commit, codeql`,
    passing: 'pass(es|ed|ing|), green, succeed(s|ed|), successful, success, clean, ok',
    commit: 'commit(s|), head, tip, rev, revision, git sha, checkpoint, cherry-pick, revert',
    reference: `since, from, before, after, was, were, formerly, previously, on top of, onto, based on, base, against,
      like, unlike, vs, versus, instead of, replaces, replacing, supersedes, revert(s|ed|ing|), undo(es|), cherry-pick(ed|),
      (introduced|caused|broken|added|regressed) by, (introduced|broken|regressed|broke) in, parent, baseline,
      merge-base, merge base, (main|master|trunk|develop|base|branch point) (is |sits |was |)at, main, master, old,
      previous, per, e.g, reviewed, (looked|read it|read the branch) at, compared (to|with), rollback to, roll back to,
      follow-up (to|on), similar to, started (at|on), starting point`,
    background: `originally, historically, last (year|month|week), ago, back in, dates (from|back), came (in|from),
      (was|were) (first |)introduced, (was|were) caused, goes back, blame, bisect(ed|), first bad, predates, for example,
      for reference, for context, pre-existing, comes from, your commit, your change(s|)`,
    otherId: `run(s|), job, workflow, build, pipeline, migration(s|), id(s|), uuid, guid, digest, checksum, sha256, sha-256,
      sha512, md5, blake3, etag, fingerprint, session, container, image, blob, tree, token, key, secret, password, nonce,
      salt, seed, colo(u|)r, background, ticket, issue, order, invoice, account, user, request, trace, span, deploy(ment|),
      version, port, pid, timestamp, date, address, tx, transaction, artifact, bundle, chunk, asset, cache, snapshot,
      record, document, doc, agent, worker, conversation, thread, message, project, content hash, file hash, value, marker`,
    otherRepository:
      'upstream, submodule, (sibling|other|another|separate|external|companion) (repo|repository), vendored',
    before: 'before, prior to, ahead of, earlier than, predates, precedes, preceded',
    after: 'after, later than',
    empty:
      'empty, no-op, noop, allow-empty, (re-trigger|retrigger|trigger|rerun|re-run|kick)(s|ed|) (the |)(ci|build|checks)',
    reviewing: `lgtm, nit, nitpick, blocking, non-blocking, looks good, code review, pr review, review summary, findings,
      review (complete|completed|of), (i|i've|i have) reviewed, changes (needed|requested), request changes, approve(d|),
      approving, verdict, strengths, suggestions, severity, consider, recommendation(s|), overall assessment, you've,
      you (added|implemented|fixed|changed|removed), the author, reviewing`,
    doneHeading: `done, complete(d|), finished, accomplished, accomplishments, achievements, shipped, delivered, implemented,
      fixed, fixes, resolved, added, changed, changes, what changed, what's changed, what (i|we) (did|built|changed),
      what was (done|built), files (changed|modified|created), commits, landed, pushed, committed`,
    openHeading: `next, todo(s|), to do, to-do, plan(s|ned|), pending, remaining, in progress, in-progress, wip, ongoing,
      blocked, blocker(s|), blocking, decision(s|), open, question(s|), risk(s|), warning(s|), known issues, backlog,
      future, follow-up(s|), follow up, not (done|started|yet|implemented|completed|included|changed), left, outstanding,
      goal(s|), objective(s|), broken, belief(s|), believe, assumption(s|), option(s|), alternative(s|), proposal,
      proposed, suggested, suggestion(s|), recommendation(s|), recommended, out of scope, roadmap, upcoming, unfinished,
      incomplete, deferred, how to, instructions, usage, example(s|), rolling back, rollback, caveats, limitations,
      gotchas, lessons, acceptance criteria, definition of done, done when, to resume, rules, conventions, needed,
      required, constraints, priorities, background, motivation, problem, root cause, diagnosis, captured notes`,
    checksHeading: `test plan, testing, tests, test results, verification, verified, validation, checks, checked, checklist,
      ci, qa, commands run, type of change, evidence, proof, scenario, check, job, test, suite, environment, health`,
    reportTitle: `(status|progress|work|session|shift|completion|final|task|run) (report|update), status, progress,
      handoff, hand-off, handover, hand-over, (handoff|handover) (note|notes|report|summary), (session|shift|work) summary,
      end of (shift|session), wake, brief, briefing, checkpoint`,
  },
};
