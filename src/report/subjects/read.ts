import { ancestorsOf, type Sentence } from '../outline/blocks.js';
import type { Tokens } from '../outline/tokens.js';
import { lessCertain, type Subject } from '../types.js';
import { mentionsOf, subjectOf } from './names.js';
import { readScopes } from './scope.js';
import { skeletonOf } from './skeleton.js';
import { assignedValue, measuredValue, readValues } from './values.js';
import { readWordings } from './wordings.js';

/** A cheap filter: every scope and wording has one of these words, and most sentences have none. */
const MAY_SPEAK_OF_WHOLE =
  /\b(?:no|not|never|zero|nothing|without|only|just|exclusively|entirely|avoid|same|isn|solely|pure|strictly|unchanged|untouched|unmodified|alone|intact|as.i[st]|limited|confined|restricted|files?|insertion|additions|deletion|lines|merged|landed|shipped|pulled|synced|conflict|green|pass|succe|doc|identical|unaltered|state|none|preserv|test|coverage|spec)|n't/i;
/** An item of a changelog, or of a series, names the pull request that did the work. */
const ENDS_WITH_PULL =
  /(?:#\W?\d+ https:\/\/\S+\/(?:pull|issues)\/\d+[\s)]*(?:\(\w{7} \S+ \))?|(?:[—–→-]|\bin|\(PR) #\d+\)?|#\d+\W{1,3}(?:merged|landed|closed)\)?|#\d+\) by @[\w-]+|by @\S+ in \S+)\.?$/;
const SQUASHED_SUBJECT = /^(?:feat|fix|chore|build|ci|docs|perf|refactor|test)(?:\([^)]{1,40}\))?!?: .{1,200}\(#\d+\)$/;
const OF_RELEASE =
  /^\W*(?:what.?s (?:new|changed)|(?:\w+ )?changes|changelog|release notes|highlights|new) (?:in|since|from|between) .{0,60}\d\.\d/i;
/** A changelog's heading: a version, perhaps with its package, link and date. */
const ONLY_A_VERSION =
  /^\W{0,5}(?:[\w@/.-]{1,60}[@ ])?v?\d+\.\d+\.\d+[\w.+-]{0,30}[\W\d]{0,20}(?:https?:\S{1,300}[\W\d]{0,20})?$/;
const RELEASE_NOTES = /\b(?:release notes|upstream (?:changes|changelog)|sourced from)\b/i;

/** Whether a sentence is a release note, perhaps a dependency's, whose work need not be in this change. */
const isReleaseNote = ({ text, block }: Sentence): boolean =>
  (block.kind === 'item' && (ENDS_WITH_PULL.test(text.slice(-400)) || SQUASHED_SUBJECT.test(text))) ||
  [...ancestorsOf(block)].some(
    ({ text: above }) =>
      above.length < 300 && [OF_RELEASE, ONLY_A_VERSION, RELEASE_NOTES].some((each) => each.test(above)),
  );

/** What a sentence says about the change. `saysAll`: that every use of some name is gone. */
export function readSubjects(sentence: Sentence, tokens: Tokens, saysAll: boolean): Subject[] {
  const { text, block } = sentence;
  const hasWording = MAY_SPEAK_OF_WHOLE.test(text);
  if (text.endsWith('?') || !(hasWording || /\d|true|false/.test(text) || tokens.named.some(Boolean))) return [];
  const skeleton = skeletonOf(tokens);
  const isForm =
    /\b(?:where|if|as) (?:possible|applicable|appropriate|necessary|needed)\b/.test(text) ||
    (block.box === 'ticked' && /^I /.test(text));
  const lowered = (subject: Subject): Subject => ({
    ...subject,
    certainty: lessCertain(subject.certainty, 'doubtful'),
  });
  // An item under another speaks of a part of the change.
  const whole = (
    hasWording ? [...readScopes(skeleton.parts.join(''), skeleton.texts, isForm), ...readWordings(skeleton)] : []
  ).map((each) =>
    ((block.depth > 1 || block.kind === 'row') && each.kind === 'scope' && each.action === 'only') ||
    (isForm && each.kind === 'tests')
      ? lowered(each)
      : each,
  );
  const scoped = new Set(
    whole.flatMap(({ kind, text: named, paths = [] }) =>
      kind === 'merge' ? [named] : kind === 'scope' ? paths.flatMap((path) => [path, path.replace(/\/$/, '')]) : [],
    ),
  );
  const mentions = mentionsOf(sentence, tokens, skeleton).filter(({ named }) => !scoped.has(named.text));
  const named = mentions.flatMap((mention) => {
    const subject = subjectOf(mention, skeleton);
    if (saysAll && subject.kind === 'name' && subject.action === 'removed' && subject.certainty !== 'unlikely') {
      const paths = skeleton.texts.filter((_, at) => skeleton.parts[at]?.startsWith('§'));
      return { ...subject, isEverywhere: true, paths: paths.length > 0 ? paths : undefined };
    }
    return [subject, ...(subject.kind === 'name' ? assignedValue(mention.named, subject) : [])];
  });
  const all = [...named, ...readValues(text, tokens, mentions), ...measuredValue(text), ...whole];
  return all.length > 0 && isReleaseNote(sentence) ? all.map((each) => ({ ...each, certainty: 'unlikely' })) : all;
}
