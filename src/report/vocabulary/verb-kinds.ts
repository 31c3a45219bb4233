import { is, type Word } from './lexicon.js';

/** What a verb does to its object. */
export type VerbKind =
  'adds' | 'includes' | 'removes' | 'renames' | 'replaces' | 'moves' | 'bumps' | 'edits' | 'fixes' | 'uses' | 'other';

/** Each pattern matches a verb in all its forms. English comes first, then the stems of the other languages. */
const KINDS: readonly { name: VerbKind; forms: RegExp }[] = [
  {
    name: 'adds',
    forms:
      /^(?:(?:re-)?add(?:s|ed)?|(?:creat|introduc|defin|declar|expos|provid)e[sd]?|(?:implement|export|insert|author|scaffold|backfill)(?:s|ed)?|writes?|wrote|written|built)$|^(?:añad|agreg|cre(?:ad|é|ó|ar|am)|adicion|cri(?:ad|ei|am)|implement[aéó]|implément|ajout|cré|hinzugef|erstellt|implementiert|eingeführt|добав|созда|реализова|написа)|添加|新增|增加|创建|实现|追加|作成|実装|추가|생성|구현/,
  },
  { name: 'includes', forms: /^(?:include[sd]?|ships?|brings|contains)$/ },
  {
    name: 'removes',
    forms:
      /^(?:(?:remov|delet|eliminat|retir|purg|prun)e[sd]?|drop(?:s|ped)?|(?:gets?|got) rid of|took out|(?:strip|rip)(?:s|ped)? out|clean(?:s|ed)? out|scrap(?:s|ped)|ditch(?:es|ed))$|^(?:elimin[aéó]|remov(?:id|i$)|borr|supprim|suppression|entfernt|gelöscht|удал|убра)|删除|移除|削除|삭제|제거/,
  },
  { name: 'renames', forms: /^rename[sd]?$|^(?:renombr|renome|renomm|umbenannt|переименова)|重命名/ },
  {
    name: 'replaces',
    forms: /^(?:replace[sd]?|swap(?:s|ped)?)$|^(?:reempla|sustitu|substitu|rempla|ersetzt|замен)|替换|置き換え|교체/,
  },
  { name: 'moves', forms: /^(?:(?:mov|relocat|inlin|consolidat|merg)e[sd]?|extract(?:s|ed)?|splits?|hoist(?:s|ed)?)$/ },
  {
    name: 'bumps',
    forms:
      /^(?:bump(?:s|ed)?|(?:up|down)grade[sd]?|pin(?:s|ned)?|(?:rais|increas|decreas|reduc)e[sd]?|lower(?:s|ed)?)$/,
  },
  {
    name: 'edits',
    forms:
      /^(?:(?:updat|chang|revis|enhanc|optimi[sz]|restructur|regenerat)e[sd]?|(?:modif|simplif)(?:y|ies|ied)|(?:refactor|edit|extend|expand|rework|adjust|tweak|patch|convert)(?:s|ed)?|rewrites?|rewrote|rewritten)$|^(?:actuali|atuali|modific|modifi|mis.* à jour|aktualisiert|geändert|angepasst|обнов|измен)|更新|修改|重构|変更|수정|변경/,
  },
  { name: 'fixes', forms: /^(?:fix(?:es|ed)?|(?:correct|repair)(?:s|ed)?|(?:resolv|handl)e[sd]?|address(?:es|ed)?)$/ },
  // Their object is only used, or ends as it began.
  {
    name: 'uses',
    forms:
      /^(?:uses?|(?:import|support|allow|prevent|install|ignor|exclud|restor|revert|skipp?)(?:e?s|ed|e)?|makes?|made|cache[sd]?|lets|stops|sets?|pass(?:es)?|calls?)$/,
  },
];

/** Nothing where the word is no verb of change. */
export function verbKindOf(word: Word): VerbKind | undefined {
  const text = /[\u3040-\ud7af]/.test(word.text) ? word.text.replaceAll(' ', '') : word.text;
  const isListed = is(word, 'changed', 'describes', 'imperative');
  // A stem of another language may begin an English noun.
  const kind = KINDS.find(({ forms }) => (isListed ? forms.test(text) : forms.exec(text)?.[0] === text));
  return kind?.name ?? (isListed ? 'other' : undefined);
}
