import { memoisedWeakly } from '../../collections.js';
import { stemOf } from '../../text/words.js';
import { ancestorsOf, type Block, type Sentence } from '../outline/blocks.js';
import { type Tokens, tokensOf } from '../outline/tokens.js';

// What the regressions weigh. After any change here, run `npm run fit`.

/** Called with each feature and its value. */
export type AddFeature = (feature: string, amount?: number) => void;

const MAX_WORDS = 60;
const MAX_CONTEXT_WORDS = 10;

const isWord = (form: string): boolean => /^\p{L}/u.test(form);

/** A long word by its ending alone, so that "was throttled" looks like "was added". */
const shapeOf = (form = '$'): string =>
  form.length > 4 && isWord(form) ? `-${/(?:ed|ing|ly|s|ion)$/.exec(form)?.[0] ?? ''}` : form;

/** Each word with its start and its ending, and the words that stand side by side. Long texts weigh no more than short ones. */
function addWords(forms: readonly string[], add: AddFeature): void {
  const amount = 2 / Math.sqrt(forms.length + 3);
  const words = ['^', '^', ...forms, '$'];
  const shapes = words.map(shapeOf);
  for (let at = 2; at < words.length; at++) {
    const [two, one, form = '$'] = [words[at - 2], words[at - 1], words[at]];
    add(`word ${form}`, amount);
    add(`pair ${one} ${form}`, amount);
    add(`gap ${two} _ ${form}`, amount / 2);
    add(`shapes ${shapes[at - 2]} ${shapes[at - 1]} ${shapes[at]}`, amount / 2);
    if (form.length <= 3 || !isWord(form)) continue;
    add(`start ${stemOf(form)}`, amount);
    add(`end ${form.slice(-3)}`, amount / 2);
  }
}

export function markerOf(sentence: Sentence): string {
  const { kind, sentences, hasTickSign, box = '' } = sentence.block;
  return `[${kind} ${sentences[0] !== sentence ? 'later' : hasTickSign ? 'tick' : box}]`;
}

/** The words of a heading, of a lead-in's last sentence, or of the start of an item. */
export const contextOf = memoisedWeakly(({ sentences, kind }: Block): string[] => {
  const forms = tokensOf((kind === 'item' ? sentences[0] : sentences.at(-1))?.text.slice(0, 200) ?? '').forms;
  return forms.filter((form) => isWord(form) || /[✅❌⏳]/.test(form)).slice(0, MAX_CONTEXT_WORDS);
});

/** Adds the features of a sentence's own words. */
export function ownFeatures(sentence: Sentence, tokens: Tokens, add: AddFeature): void {
  const forms = tokens.forms.slice(0, MAX_WORDS);
  const marker = markerOf(sentence);
  add('bias');
  add(`marker ${marker}`);
  add(`length ${Math.round(Math.log2(forms.length + 1) * 1.5)}`);
  add(`last ${forms.at(-1)}`);
  addWords(forms, add);
  for (const [at, form] of forms.slice(0, 3).entries()) add(`place ${at} ${form}`, at === 0 ? 1 : 0.5);
  add(`opens ${shapeOf(forms[0])} ${shapeOf(forms[1])}`);
  // What follows a label or an interjection opens a clause too.
  const openers = forms.filter(
    (form, at) => isWord(form) && (at === 0 || /^(?:[:,;—–|-]|and|i|i've)$/.test(forms[at - 1] ?? '')),
  );
  for (const form of openers.slice(0, 4)) {
    add(`clause ${form}`, 0.7);
    add(`clause ends ${form.slice(-2)}`, 0.5);
  }
  add(`marked ${marker} ${shapeOf(forms[0])}`);
  for (const { text, kind } of tokens.words.slice(0, MAX_WORDS))
    if (kind === 'name' && text.includes(' '))
      for (const word of text
        .toLowerCase()
        .match(/[a-z]{2,}/g)
        ?.slice(0, 4) ?? [])
        add(`code ${word}`, 0.5);
}

/** Adds the features of a sentence's context. Headings are crossed with its opening, for items with no verb. */
export function contextFeatures({ block, label }: Sentence, { forms }: Tokens, add: AddFeature): void {
  const [nearest, ...further] = ancestorsOf(block);
  const opener = `${block.kind === 'paragraph' ? 'prose' : 'item'} ${/(?:ed|ing)$/.exec(forms[0] ?? '')?.[0] ?? ''}`;
  const addAll = (name: string, words: readonly string[], weight: number): void => {
    const amount = weight / Math.sqrt(words.length);
    for (const [at, word] of words.entries()) {
      add(`under ${stemOf(word)}`, amount);
      add(`${name} ${word}`, amount);
      add(`under ${words[at - 1] ?? '^'} ${word}`, amount / 2);
      add(`under ${word}, ${opener}`, amount);
    }
  };
  add(`parent ${nearest?.kind} ${nearest?.box ?? ''} ${opener}`);
  if (label) addAll('label', tokensOf(label).forms, 1);
  if (block.header) addAll('column', tokensOf(block.header.join(' ')).forms.slice(0, MAX_CONTEXT_WORDS), 1);
  if (nearest) addAll(nearest.kind, contextOf(nearest), nearest.kind === 'item' ? 0.5 : 1);
  const heading = further.find(({ kind }) => kind === 'heading');
  if (heading) addAll('section', contextOf(heading), nearest?.kind === 'heading' ? 0.4 : 0.7);
}

const LIST_PART = /^(?:<name>|<path>|<code>|,|and|or)$/;
/** The word after one of these may be the verb that governs a name. */
const OPENS_CLAUSE = /^(?:[:,;—–|(-]|and|i|i've|we|by|to|also|please|now|pr|have|you|should|that|which|it)$/;

/** The words around a name, or around the list of names that it is in. */
export function nameFeatures(
  sentence: Sentence,
  { forms, named }: Tokens,
  at: number,
  isRequest: boolean,
  add: AddFeature,
): void {
  const isName = (form = ''): boolean => form.startsWith('<') && LIST_PART.test(form);
  let [first, last] = [at, at];
  for (let each = at - 1; LIST_PART.test(forms[each] ?? '') && at - each < 20; each--)
    if (isName(forms[each])) first = each;
  for (let each = at + 1; LIST_PART.test(forms[each] ?? '') && each - at < 20; each++)
    if (isName(forms[each])) last = each;
  const left = forms.slice(Math.max(0, first - 14), first).reverse();
  const right = forms.slice(last + 1, last + 11);
  const [l1 = '^', l2 = '^', l3 = '^'] = left;
  const [r1 = '$', r2 = '$', r3 = '$'] = right;
  const name = named[at];
  const type = `${name?.kind} ${name?.isCode}`;
  const opener = stemOf(forms.find((form) => !OPENS_CLAUSE.test(form) && form !== '<user>') ?? '');
  const verbAt = left.findIndex(
    (form, index) => isWord(form) && !OPENS_CLAUSE.test(form) && OPENS_CLAUSE.test(left[index + 1] ?? ','),
  );
  const verb = stemOf(left[verbAt] ?? '');
  // The short words between the verb and the name tell its object from a place or a tool.
  const path = left
    .slice(0, Math.max(0, verbAt))
    .filter((form) => !/^(?:the|an?|new)$/.test(form) && (form.length <= 4 || /^<|ing$/.test(form)))
    .slice(0, 2)
    .map(shapeOf)
    .join(' ');
  const next = right.find((form) => form.length <= 4) ?? '$';
  const features = [
    `type ${type} ${isRequest}`,
    `case ${name?.text
      .slice(-30)
      .replace(/[A-Z]+/g, 'A')
      .replace(/[a-z\d]+/g, 'a')
      .slice(0, 4)} ${name?.isCall}`,
    `l1 ${l1}`,
    `l1 ${l1} ${type}`,
    `l2 ${l2} ${l1}`,
    `l3 ${shapeOf(l3)} ${shapeOf(l2)} ${shapeOf(l1)}`,
    `r1 ${r1}`,
    `r2 ${r1} ${r2}`,
    `r3 ${shapeOf(r1)} ${shapeOf(r2)} ${shapeOf(r3)}`,
    `around ${shapeOf(l1)} ${shapeOf(r1)} ${isRequest}`,
    `verb ${verb}`,
    `verb ${verb}, ${path}`,
    `verb ${verb}, ${path}, ${next}`,
    `verb ${verb} ${name?.kind}`,
    `verb ${left[verbAt]} ${isRequest}`,
    `path ${path} ${name?.kind}`,
    `path ${left[verbAt + 1]} ${shapeOf(left[verbAt])} ${path}`,
    `opener ${opener}`,
    `opener ${opener} ${l1}`,
    `opener ${forms[0]} ${isRequest}`,
    `distance ${Math.min(first, 12) >> 1} ${markerOf(sentence)}`,
    `last ${forms.at(-1)} ${isRequest}`,
  ];
  for (const feature of features) add(feature);
  for (const [side, words] of [
    ['left', left],
    ['right', right],
  ] as const)
    for (const [index, form] of words.entries()) {
      add(`${side} ${stemOf(form)}`, 2 / (index + 2));
      if (index < 5) add(`${side} ${words[index - 1] ?? ''} ${form}`, 0.5);
      if (side === 'right' && first < 3) add(`predicate ${stemOf(form)}`, 0.7);
    }
  for (const word of sentence.block.parent ? contextOf(sentence.block.parent) : [])
    add(`under ${stemOf(word)} ${first < 2}`, 0.7);
}
