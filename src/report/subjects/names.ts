import type { NameRole } from '../labels.js';
import { type Chances, classifyName, likeliest } from '../model/classify.js';
import type { Sentence } from '../outline/blocks.js';
import type { Entity } from '../outline/shape.js';
import type { Tokens } from '../outline/tokens.js';
import type { Subject } from '../types.js';
import { detailsOf } from './details.js';
import { type Mention, plainFormOf } from './plain.js';
import { compile, type Skeleton } from './skeleton.js';

/** How likely a wording that is no plain form must be to count, and to warn of a use or of a file. */
const CHANCES = { warnsOfUse: 0.8, warnsOfFile: 0.9, counts: 0.5 };
/** How far the classifier must agree with a plain form for it to block, and to warn. */
const AGREEMENT = { blocks: 0.5, warns: 0.25 };
const MAX_NAMES = 200;
const REACH = 30;

const LIST_PART = /^(?:[§¤]\d+|,|and) $/;
const NOUNS = compile('^(?:\\( \\) )?(WORD{0,4})');
const CODE_NOUN =
  /\b(?:function|method|helper|flag|option|field|type|constant|variable|var|endpoint|route|hook|component|package|import|param(?:eter)?|argument|interface|struct|enum|trait|macro|(?:sub)?command|key|setting|util(?:ity)?|wrapper|decorator|attribute|prop(?:erty)?|member|variant|overload|constructor|export|table|column|service|handler|crate|input|annotation|callback|class|dependency|alias|api|file|module|script|folder|directory|workflow|page)(e?s)? $/;
const DECLARATION = /\b(?:function|method|helper|class|struct|interface|trait|enum|type|component|hook)(?:e?s)? /;
const MOVES = /\b(?:renam|mov|replac|relocat)(?:e[sd]?|ing) |→/;

export interface NamedRole extends Mention {
  at: number;
  isInList: boolean;
  chances: Chances<NameRole>;
}

/** Each path and name of a sentence, with what the classifier makes of it. */
export function mentionsOf(sentence: Sentence, tokens: Tokens, { parts }: Skeleton, isRequest = false): NamedRole[] {
  const under = (sentence.label ?? sentence.block.parent?.sentences.at(-1)?.text ?? '').slice(0, 100).toLowerCase();
  const isName = (at: number): boolean => tokens.named[at]?.kind === 'path' || tokens.named[at]?.kind === 'name';
  // In "the `jsdom` devDep", the second word only says what kind of thing the first is.
  const isNoun = (at: number): boolean => isName(at - 1) && !tokens.words[at]?.text.startsWith('`');
  const isBranch = (at: number): boolean =>
    /^(?:on|to|from) branch$/.test(`${tokens.forms[at - 2]} ${tokens.forms[at - 1]}`);
  const places = tokens.named
    .flatMap((_, at) => (isName(at) && !isNoun(at) && !isBranch(at) ? at : []))
    .slice(0, MAX_NAMES);
  return places.map((at) => {
    let [first, last] = [at, at];
    // Two names with nothing between them are no list.
    const goesOn = (each: number, from: number): boolean =>
      LIST_PART.test(parts[each] ?? '') && !(isName(each) && isName(from));
    for (let each = at - 1; goesOn(each, each + 1); each--) if (isName(each)) first = each;
    for (let each = at + 1; goesOn(each, each - 1); each++) if (isName(each)) last = each;
    return {
      at,
      isInList: first < last,
      named: tokens.named[at] as Entity,
      // The cut is marked, so that it does not pass for the sentence's start.
      before: `${first > REACH ? '… ' : ''}${parts.slice(Math.max(0, first - REACH), first).join('')}`,
      after: parts.slice(last + 1, last + REACH).join(''),
      under,
      chances: classifyName(sentence, tokens, at, isRequest),
    };
  });
}

/** A mention's action and certainty. It is sure only if a plain form and the classifier agree. */
function roleOf(mention: NamedRole): Pick<Subject, 'action' | 'certainty' | 'reason'> {
  const { chances, named } = mention;
  const role = likeliest(chances);
  const reason = `${role}, ${Math.round(100 * chances[role])}%`;
  const form = plainFormOf(mention);
  if (form) {
    const agreement =
      form.outcome === 'present'
        ? 1
        : form.outcome === 'removed'
          ? chances.removed
          : 1 - chances.removed - chances.mentioned;
    const certainty = agreement > AGREEMENT.blocks ? 'sure' : 'doubtful';
    if (agreement > AGREEMENT.warns) return { action: form.outcome, certainty, reason: `${form.name}; ${reason}` };
  }
  const isTold = named.kind === 'name' && named.isCode && 1 - chances.mentioned - chances.removed > CHANCES.warnsOfUse;
  // What is used may be older than the change, so it is missed only where the whole repository lacks it.
  if (role === 'mentioned' || role === 'used' || chances[role] < CHANCES.counts)
    return { action: 'mentioned', certainty: isTold ? 'doubtful' : 'unlikely', reason };
  // An edit may reach a function through what it calls.
  const mayWarn = named.kind === 'path' ? chances[role] > CHANCES.warnsOfFile : named.isCode && role !== 'changed';
  return { action: role, certainty: mayWarn ? 'doubtful' : 'unlikely', reason };
}

export function subjectOf(mention: NamedRole, { texts }: Skeleton): Subject {
  const { named, before, after } = mention;
  const { action, certainty, reason } = roleOf(mention);
  const [lead = '', nouns = ''] = NOUNS.exec(after) ?? [];
  const rest = after.slice(lead.length);
  // In "`X` support", it only says what kind of thing is meant.
  const head = nouns.replace(/ [a-z]+(?:ing|ed) .*/, ' ');
  const noun = CODE_NOUN.exec(head);
  // "`X` parsing for Node" has a noun, and "`X` holding the rows" a verb.
  const isVerb = /^[a-z]+(?:ed |ing (?!$))/.test(head) || (/^[a-z]+ing $/.test(head) && /^[¤§]/.test(rest));
  // "The `Server` helpers" belong to it.
  const isOwner = action === 'removed' && noun?.[1] !== undefined && !mention.isInList;
  const isModifier =
    isOwner ||
    (head !== '' && !noun && !isVerb && before !== '') ||
    (action === 'removed' &&
      noun !== null &&
      noun.index > 0 &&
      !/^(?:cli|env|environment|config|helper|utility|test|source) /.test(head));
  const isCalledSo = DECLARATION.test(`${before.split(' ').slice(-3).join(' ')} ${head}`);
  const leadsThere = action === 'removed' ? 'in|from' : 'in|to|into';
  const place =
    named.kind === 'name' &&
    new RegExp(
      `^${action === 'present' ? '(?:\\S+ ){0,4}?' : ''}(?:${leadsThere}) (?:[a-z]+ ){0,2}?((?:§\\d+ (?:, |and )*)+)`,
    ).exec(rest)?.[1];
  const isEntry =
    named.kind === 'path' &&
    action !== 'changed' &&
    /^(?:as (?:\S+ ){1,4})?(?:to|from|in) (?:\S+ ){0,2}(?:[§¤]\d+ (?<=[^/] )|\w*(?:ignore|list|config))/.test(rest) &&
    !MOVES.test(before);
  return {
    kind: named.kind,
    text: named.text,
    action,
    certainty: named.kind === 'path' && (isModifier || isEntry) ? 'unlikely' : certainty,
    reason,
    paths: place ? place.match(/\d+/g)?.map((at) => texts[Number(at)] ?? '') : undefined,
    // "Removed `load()`" and "removed the `load` method from start-up" may mean only a call.
    isDeclaration:
      (action === 'removed' ? isCalledSo && !/^(?:from|in) /.test(rest) : isCalledSo || named.isCall) || undefined,
    isModifier: isModifier || undefined,
    isRenamed: MOVES.test(`${before}${after.slice(0, 2)}`) || undefined,
    details: named.kind === 'name' ? detailsOf({ before, head, rest }, action, texts) : undefined,
  };
}
