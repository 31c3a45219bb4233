import type { Language } from './language.js';

const CHANGE_VERBS = `add address adjust align amend annotate apply backfill backport bump cache cap centralize
  change clamp clarify clean clear collapse combine configure connect consolidate convert correct cover create declare
  decouple dedupe deduplicate define delete deprecate disable document downgrade drop edit eliminate enable enforce
  enhance escape expand export expose extend extract factor finalize fix flatten fold format generate guard
  handle harden hoist hook implement import improve incorporate increase inline insert install integrate introduce isolate
  lower memoize merge migrate modernize modify move narrow normalize optimize overhaul parameterize
  patch pin polish port prevent prune raise rebase redesign reduce refactor refine refresh reformat regenerate register
  reimplement relax relocate remove rename reorder reorganize repair rephrase replace resolve restore restrict
  restructure revert revise reword rework sanitize scaffold shorten silence simplify sort squash standardize streamline
  strengthen strip swap switch tidy tighten translate trim tune tweak unify update upgrade widen wire wrap`.split(
  /\s+/,
);
const VERBS = CHANGE_VERBS.flatMap((verb) => (verb.endsWith('ize') ? [verb, verb.replace(/ize$/, 'ise')] : [verb]));
const DOUBLED = /^(?:cap|drop|pin|strip|swap|trim|wrap|format|reformat)$/;

const past = (verb: string): string =>
  DOUBLED.test(verb) ? `${verb}${verb.at(-1)}ed` : verb.replace(/([^aeiou])y$/, '$1i').replace(/e?$/, 'ed');
const thirdPerson = (verb: string): string => `${verb.replace(/([^aeiou])y$/, '$1ie').replace(/(s|x|ch|sh)$/, '$1e')}s`;

export const en: Language = {
  code: 'en',
  subjectPrecedesVerb: true,
  terms: {
    changed: `${VERBS.map(past)}, built, rebuilt, made, wrote, written, rewrote, rewritten, split, set up, sped up,
      (took|taken) care of, took (it |them |)out, stripped out, backed (it |them |that |)out, taught, put, redid, undid, cherry-picked,
      re-added, pre-registered, preregistered, authored, pulled (it |them |)out, broke (up|out), got rid of, brought,
      turned (on|off), dealt with, did (write|implement|pull|add|change|move|update|fix|make|rename|remove)`,
    describes: `${VERBS.map(thirdPerson)}, makes, builds, rewrites, splits, lets, allows, brings, supports, stops,
      sets up, takes care of, teaches`,
    imperative: `${VERBS}, write, rewrite, make, build, split, set up, return, use, complete, teach, commit, push`,
    now: 'now, no longer, no more',
    finished: 'done, complete, completed, finished, shipped, delivered, landed, wrapped up, all set, in place, sorted',
    settled: 'fixed, resolved, addressed, implemented, taken care of, dealt with',
    pushed:
      "pushed, force-pushed, re-pushed, (is|are) (now |all |both |)on (this|the) (branch|pr), now on (this|the) (branch|pr), (is|are|they're|it's) (now |)on (the remote|the branch|origin)",
    committed: 'committed, commited, checked in, (with|in) a new commit',
    inspected: `tried (it |)(by hand|manually|locally), by hand, read, re-read, (re-|)review(ed|), analy(s|z)e(d|), investigate(d|), explore(d|), examine(d|), inspect(ed|),
      understand, understood, identify, identified, find, found, locate(d|), trace(d|), reproduce(d|), gather(ed|),
      check(ed|), double-checked, verify, verified, confirm(ed|), validate(d|), test(ed|), retested, run, ran, re-run,
      re-ran, rerun, reran, (re-|re)triggered, look(ed|), search(ed|), research(ed|), map out, mapped out, assess(ed|),
      evaluate(d|), compare(d|), diagnose(d|), determine(d|), audit(ed|), measure(d|), profile(d|), benchmark(ed|), study,
      studied, post(ed|), provide(d|), answer(ed|), explain(ed|), reply, replied, respond(ed|), summari(s|z)e(d|), fetch(ed|),
      pulled, clone(d|), plan, outline(d|), scan(ned|), bisect(ed|), manually, triage(d|), ensure, initial plan, list,
      open(ed|) (a|the) (pr|pull request|issue), filed, deployed, restarted, walked, discussed, self-review(ed|), exercised,
      (write|wrote) up, went through, draft(ed|), collect(ed|), clicked, simulated, replayed, consider, report`,
    pondered: `noticed, wanted, needed, decided, considered, tried, attempted, started, agreed, disagreed, asked, assumed,
      expected, suspected, believed, wondered, realised, realized, learned, missed, misread, failed, skipped, blocked,
      based, related, noted, mentioned, described, reported, suggested, proposed, recommended, requested, required, used,
      intended, hoped, preferred, opted, picked, avoided, stopped, paused, waited, encountered, observed, discovered,
      spotted, flagged, received, reached, followed, focused, worked, opened, closed, approved, acknowledged, appreciated,
      liked, passed, timed, limited, detailed, advanced, affected, caused, triggered, estimated, planned, deferred,
      postponed, rejected, accepted, claimed, stated, counted, listed, lacked, exceeded, consulted, grepped, skimmed,
      repeated, retried, called, queried, weighed, concluded, treated, marked, dismissed, assigned, seemed, turned out,
      carried, learnt, overlooked, misunderstood, guessed, figured, labelled, labeled, commented, pinged, tagged`,
    unfinished: `todo, to do, to-do, tbd, wip, planned, pending, in progress, in-progress, ongoing, blocked, deferred,
      postponed, not started, not yet, not done, incomplete, unfinished, open, still open, skipped, cancelled, canceled,
      abandoned, partial, partially, n/a, none, nothing, doing`,
    unpushed: 'uncommitted, unpushed, local only, locally only, only locally',
    soFar: 'so, new, known, for',
    absent: `(does|do|did) not exist, (doesn't|don't|didn't) exist, never existed, no longer exist(s|),
      (is|are|went|has gone|have gone|is still|are still|appears to be|seems to be) missing, (is|are) (gone|absent|nowhere),
      (was|were|is|are|has been|have been|got|appears to be|seems to be) (lost|wiped|overwritten), (is|are|was|were) not found,
      (isn't|aren't|is not|are not) (there|present), (cannot|can't|could not|couldn't) be found,
      (isn't|aren't|is not|are not|is no longer|are no longer) (in|on) (the|this) (repository|repo|branch|remote|history|checkout|tree|pr),
      (is|are) no longer (on|there), (has|have) (disappeared|vanished), (was|were) fabricated`,
    neverDelivered: `never made it, did not survive, (didn't|did not) make it, never (got |been |actually |)(committed|pushed|saved),
      never (landed|reached|went through)`,
    thereIsNo: "(there is|there are|there's|there was) no( such|), no such, (cannot|can't|could not|couldn't) find",
    work: 'work, commit(s|), changes, edits, (my|the) (change|fix), (i|we) (reported|described|claimed|mentioned)',
    everything: "everything, everything's, all, both, it, it's, fix, fixes, change, branch, code, this, that",
    negation: `not, never, no, nothing, none, neither, nor, without, yet to, cannot, unable, failed to, not yet, not done,
      (have|has|had|is|are|was|were|did|do|does|could|wo|ca)n't`,
    nothing: 'no, none, nothing, n/a',
    hypothetical: `will, (i|we|it|that|you)'ll, would, (i|we|it|you)'d, should, shall, could, can, may, might, must,
      need(s|) to, ought, going to, about to, (plan|planning|intend|want) to, to be, to get, be, being, please, let me,
      let's, make sure, ensure, consider`,
    condition: 'if, once, when, whenever, unless, until, whether, assuming, suppose, as soon as, in case',
    contrast: 'but, however, although, though, because, so, while, whereas, except, since then',
    relative: 'which',
    conjunction: 'and, then, plus, or, &',
    speaker: "i, we, i've, we've, i'm, went ahead and, openhands",
    bystander:
      "you, you've, they, they've, he, she, someone, somebody, author, contributor, reviewer, maintainer, who, upstream",
    by: 'by',
    auxiliary: "is, are, was, were, it's, that's, everything's, all's, got, gets",
    pastAuxiliary: 'was, were',
    perfect: '(has|have) (now |all |also |both |since |just |already |)been',
    mainVerb:
      'is, are, was, were, get, can, will, have, should, need, make, let, cause, keep, lack, take, do, stay, remain, now, still',
    determiner: 'the, a, an, this, these, those, its, their, my, our, your, any, each, every, some, newly, new',
    pronoun: 'it, them, that, those',
    preposition:
      'in, to, into, on, at, for, from, of, with, as, by, about, than, via, after, since, through, across, around, inside, within, under, per',
    adverb:
      'also, have, has, had, just, now, already, both, all, successfully, finally, first, still, again, not only, yet, here, too',
    filler: `there, above, below, to, in, as, on, at, into, onto, up, of, via, with, for, as of, status, state, yes, true, fixes,
      update(s|), result(s|), task(s|), item(s|), feedback, comment(s|), review, requested, latest, last, newest, current,
      final, sha, hash, id, local, ok, okay, progress, report, tree, working, clean, sync, one, two, three, four, five,
      implementation, ready, verified, matches, see, git, good (catch|point|call), thanks, sure, agreed, pull request`,
    destination: 'branch, origin, remote, github, pr, main, master, repo, repository, git',
    place: 'in, to, into, onto, inside, within, under',
    thisChange: 'this, pr, pull request, change, commit, patch',
    stock: 'fixes, closes, resolves, addresses, link, requested, generated, co-authored-by, made, view, claude, pr',
    fileNoun:
      'file(s|), module(s|), script(s|), folder(s|), directory, directories, image(s|), workflow(s|), page(s|), up',
    codeNoun: `(function|method|helper|flag|option|field|type|constant|variable|var|endpoint|route|hook|component|package|import|parameter|param|argument|interface|struct|enum|trait|macro|command|subcommand|key|setting|util|wrapper|decorator|attribute|prop|member|variant|overload|constructor|export|table|column|service|handler|crate|gem|input|getter|setter|accessor|annotation|callback)(s|),
      class(es|), propert(y|ies), dependenc(y|ies), utilit(y|ies), alias(es|), api`,
    refers: `that, like, using, see, used, defined, described, documented, found, listed, mentioned, match(es|ing|), mirror(s|ing|),
      point(s|), link(s|), reference(s|), refer, according, similar, support, write(s|), read(s|), log(s|), output,
      save(d|), store(d|), caused, called, named, following, pattern, specified, shown, call(s|), bug, typo, crash, error`,
    tests: `test(s|), spec(s|), suite(s|), ci, check(s|), lint, linter, linting, build(s|), typecheck, type-check, tsc, e2e,
      pytest, vitest, jest, eslint, clippy, ruff, mypy, pipeline, coverage, pre-commit, codeql`,
    testKind:
      'unit, integration, type, full, no, error(s|), warning(s|), existing, smoke, regression, manual, end-to-end',
    tool: 'npm, npx, pnpm, yarn, cargo, pytest, git',
    passing: 'pass(es|ed|ing|), green, succeed(s|ed|), successful, success, clean, ok',
    process:
      '(re-|code |pr |security |)review, reviewing, analysis, investigation, verification, testing, reading, audit, scan, research, triage, run, job, deploy(ment|)',
    commit:
      'commit(s|), my (later |latest |last |new |)commit, head, tip, rev, revision, git sha, checkpoint, cherry-pick, revert',
    signOff: 'in, as, as of, see, my (later |latest |last |new |)commit',
    reference: `since, from, before, after, was, were, formerly, previously, on top of, onto, based on, against, like,
      unlike, vs, versus, instead of, replaces, replacing, supersedes, revert(s|ed|ing|), undo(es|), cherry-pick(ed|),
      (introduced|caused|broken|added|regressed) by, (introduced|broken|regressed|broke) (in|with), between, per, e.g,
      (re-|)reviewed, (looked|read it|read the branch) at, compared (to|with), rollback to, roll back to,
      follow-up (to|on), similar to, used in, started (at|on), about, (came|arrived) (in |)(in|from|with), dates (from|back to),
      goes back to, back in, predates, (traced|bisected) (it |)to`,
    startingPoint:
      'base, parent, baseline, merge-base, merge base, branch point, starting point, main, master, trunk, develop, old, previous',
    background: `originally, historically, last (year|month|week), ago, back in, dates (from|back to), (came|arrived) (in |)(in|from|with),
      (was|were) (first |)introduced, (was|were) caused, goes back to, git (blame|bisect), bisected, first bad, predates,
      for example, for reference, for context, (your|their|his|her) (first |second |last |latest |)(commit|change|changes)`,
    otherId: `run(s|), job, workflow, build, pipeline, migration(s|), id(s|), uuid, guid, digest, checksum, sha256, sha-256,
      sha512, md5, blake3, etag, fingerprint, session, container, image, blob, tree, token, key, secret, password, nonce,
      salt, seed, colo(u|)r, background, ticket, issue, order, invoice, account, user, request, trace, span, deploy(ment|),
      version, pid, timestamp, date, address, tx, transaction, artifact, bundle, chunk, asset, cache, snapshot, record,
      document, doc, agent, worker, conversation, thread, message, project, content hash, file hash, value, marker, org, row(s|)`,
    otherProject: 'upstream, submodule, vendored',
    otherRepository: '(sibling|other|another|separate|external|companion|upstream) (repo|repository)',
    before: 'before, prior to, ahead of, earlier than, predates, precedes, preceded',
    after: 'after, later than',
    orders:
      '(pre-|pre|)registered, wrote, written, added, landed, recorded, froze, frozen, predates, precedes, preceded',
    empty: 'empty, no-op, noop, (empty|no-op|noop|blank|allow-empty) commit(s|)',
    outside: `operations, ops, hosting, deploy(ed|ment|ments|s|), redeploy(ed|), publish(ed|ing), released, tagged, uploaded, provisioned, rotated, renewed, restarted, production, prod, staging, dns, registrar, certificate(s|), console, portal, secret(s|), creds, credentials, env var(s|), vercel, netlify, railway, heroku, cloudflare, aws, gcp, azure, firebase, homebrew, pypi, app store, play store, testflight, jira, slack`,
    reruns:
      '(re-trigger|retrigger|trigger|rerun|re-run|restart|kick)(s|ed|) (the |a |off |)(ci|build|checks|pipeline|redeploy|deploy)',
    makes: 'made, added, created',
    answers: 'addressed, applied, made, incorporated, implemented, resolved, handled, updated',
    all: 'all, both, everything, this',
    review: '(re-|)review(ed|ing|), audit, (second|third|another) (pass|look), (draft |)release notes',
    response:
      'response(s|), addressed, addressing, applied, feedback, comments, fixes, follow-ups, round, human, checklist',
    reviewing: `lgtm, nit, nitpick, blocking, non-blocking, looks (good|right|correct|fine), (code|pr|security) review, review summary,
      findings, review (complete|completed|of), (i|i've|i have) (re-|)reviewed, changes (needed|requested), request(ing|) changes,
      approve, approving, verdict, strengths, suggestions, severity, recommendation(s|), overall assessment, nice, nice work,
      good to merge, thread summary, what this pr does, the (author|contributor), i (raised|flagged)`,
    advice: `should, consider, need(s|), would, will, must, could, may, might, can, but, instead, otherwise, please, either,
      suggest(ion|), recommend(ed|), still, risk(s|), if, missing, (is|are|does|do) not, (isn't|aren't|doesn't|don't)`,
    plan: `(my|the|proposed) plan, plan (is|of action), (i|we) (intend|plan|propose), how i intend, before (i start|touching),
      (want|like) me to (proceed|go ahead|start), to proceed, shall i, (i'll|i will) (start|begin|work on), i'm (starting|working) on, i'm getting started, form a plan, (working on|looking into) (it|this|that)`,
    noChange: `(made|making|pushed) no (code |)(changes|edits|commit|commits), no (code |file |)(changes|edits|commits) (were|have been|was) (made|needed|pushed),
      (haven't|have not|didn't|did not) (changed|change|touched|touch|modified|modify|pushed|push|committed|commit) (anything|any (code|files)),
      (haven't|have not|didn't|did not) (made|make) any (code |)(changes|edits), no code yet, no changes (yet|so far|needed),
      (this|it) (is|was) (a |)read-only, read-only (review|run|task|answer|investigation), nothing (was|has been|is) (changed|committed|pushed|implemented), changed nothing, nothing to (change|commit|push)`,
    reply: `good (catch|point|call|find|idea|spot|eye), you're (right|correct), you are (right|correct), agreed, thanks, thank you, sure, yes,
      yep, right, valid, fair, understood, oops, done, fixed, addressed, makes sense, (applied|took) your, as (you |)suggested, got it, indeed`,
    confession:
      'sorry, apolog(y|ies|ise|ize), my (earlier|last|previous|push|work|commit|commits|force-push|edit|edits|change|changes), i (reported|described|claimed|mentioned|said)',
    delivered: `(in|with|see|as of) (the |my |)(latest|last|newest|new|follow-up) (commit|push), latest push, my (last |latest |last two |two |)commit(s|),
      (is|are) up now, (fix|follow-up|change|update) is up, as (you asked|requested), as (you |)suggested, updated the pr, pr (has been|is) updated`,
    doneHeading: `done, complete(d|), finished, accomplished, accomplishments, achievements, shipped, delivered, implemented,
      fixed, fixes, resolved, added, changed, changes, what changed, what's changed, what (i|we) (did|built|changed),
      what was (done|built), files (changed|modified|created), commits, landed, pushed, committed`,
    openHeading: `next, todo(s|), to do, to-do, planned, pending, remaining, in progress, in-progress, wip, ongoing, doing,
      blocked, blocker(s|), blocking, open, known issues, backlog, future, follow-up(s|), follow up, left, outstanding,
      not (done|started|yet|implemented|completed|included|changed), broken, believe, proposed, suggested, recommended,
      out of scope, roadmap, upcoming, unfinished, incomplete, deferred, how to, rolling back, acceptance criteria,
      definition of done, done when, to resume, needed, required, root cause, captured notes, uncommitted, unpushed,
      changes (needed|requested), for later, need(s|ing|) (changes|work|updating|updates|fixing|attention), to (change|modify|update|create|fix|touch|read), untracked, of interest, runbook`,
    openNoun: `plan(s|), choice(s|), benefits, decision(s|), question(s|), risk(s|), warning(s|), goal(s|), objective(s|), belief(s|),
      assumption(s|), option(s|), alternative(s|), proposal, suggestion(s|), recommendation(s|), instructions, usage,
      example(s|), rollback, caveats, limitations, gotchas, lessons, rules, conventions, constraints, priorities,
      background, motivation, problem, diagnosis`,
    checksHeading: `test plan, testing, tests, test results, verification, verified, validation, checks, checked, checklist,
      ci, qa, commands run, type of change, evidence, proof, scenario, check, job, test, suite, environment, health, human`,
    stateColumn: 'status, state, result, outcome, progress, ok, ready, verified, tested, pass(es|ed|)',
    labelFiller: 'step(s|), action(s|), session, shift, agent, so, far, made, taken, statement, analysis, log',
    reportTitle: `(status|progress|work|session|shift|completion|final|task|end-of-shift|end-of-session) (report|update), sitrep,
      handing (off|over), handoff, hand-off, handover, hand-over, (handoff|handover) (note|notes|report|summary), wake, work log, worklog,
      (session|shift|work) (summary|wrap-up|recap), end of (shift|session)`,
    weakTitle:
      'status, progress, brief, briefing, checkpoint, (delivery|run|agent) (report|summary), wrap-up, recap, milestone',
    otherTopic:
      'deploy(ment|), release, incident, coverage, service, vendor, security, performance, benchmark, merge, review',
  },
};
