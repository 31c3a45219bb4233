import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BriefRule, Config } from '../../config/config.js';
import { readInputFile } from '../../files/read.js';
import { decode } from '../../text/decode.js';
import { BRANCH_RULE, REPORT_RULES } from '../protocol.js';

type BriefConfig = Pick<Config, 'briefs' | 'proof'>;

/** "Do not commit" and "read the last commit" ask for no such work. */
const NOT_A_TASK =
  /\b(?:not|never|no|without|don't|avoid)\b(?:,? (?:run|git|make|any|edit|stage|commit|push|committing|files|anything|or|and|to|need|nor))*,? (?:git )?$/;
const ONLY_A_NOUN =
  /(?:\b(?:the|this|that|which|a|last|latest|recent|previous|of|in|review|read|list|inspect|summari[sz]e|phase|i will|i'll)(?: \w*\d\w*| recent| last)* |\w\.)$/;
const NOT_GIT_WORK_AFTER = /^ (?:nothing|notif|history|log|message|(?=[a-f]*\d)[\da-f]{7})/;
const TAKES_OBJECT = /^ (?:your|it|them|everything|all)\b/;
const NAMED_FILE = /[\w./-]{1,200}\.(?:md|txt|mdc)\b/g;

const flatten = (text: string): string =>
  text.toLowerCase().replaceAll('’', "'").replace(/[`*_]/g, '').replace(/\s+/g, ' ');

function needs(brief: string, { when }: BriefRule, isBuiltIn: boolean): boolean {
  return when.some((phrase) => {
    // A phrase from the config also matches its longer forms: "delete" finds "deleting".
    const stem = isBuiltIn ? phrase : flatten(phrase).replace(/(?<=\w{3})e$/, '');
    const pattern = new RegExp(`(?<![\\w-])${stem.replace(/[^\w ]/g, '\\$&')}${isBuiltIn ? '(?![\\w-])' : ''}`, 'g');
    return [...brief.matchAll(pattern)].some(({ index, 0: found }) => {
      const [before, after] = [
        brief.slice(Math.max(0, index - 60), index),
        brief.slice(index + found.length, index + found.length + 20),
      ];
      const isOtherSense = NOT_GIT_WORK_AFTER.test(after) || (ONLY_A_NOUN.test(before) && !TAKES_OBJECT.test(after));
      return !NOT_A_TASK.test(before) && !(isBuiltIn && isOtherSense);
    });
  });
}

const inlines = (text: string, { rule, requires = [rule.replace(/[.\s]+$/, '')] }: BriefRule): boolean =>
  requires.every((phrase) => text.includes(flatten(phrase)));

/** Whether the brief names a file that contains the rule. If that is unreadable, the rule's own file name is enough. */
function namesItsFile(brief: string, rule: BriefRule, root: string | undefined, isBuiltIn: boolean): boolean {
  const isOwn = (name: string): boolean => rule.file !== undefined && basename(name) === basename(rule.file);
  if (rule.file && !isBuiltIn && brief.includes(basename(rule.file))) return true;
  return [...new Set(brief.match(NAMED_FILE))].slice(0, 100).some((name) => {
    const path = root && !name.includes('..') ? join(root, name) : undefined;
    const isReadable = path !== undefined && statSync(path, { throwIfNoEntry: false })?.isFile();
    return isReadable ? inlines(flatten(decode(readInputFile(path)).text ?? ''), rule) : isOwn(name);
  });
}

/** The rules that a delegation brief's task needs, and that it neither inlines nor names the file of. */
export function missingRules(brief: string, { briefs: custom, proof }: BriefConfig, root?: string): BriefRule[] {
  const text = flatten(brief);
  const isMissing = (rule: BriefRule): boolean => {
    const isBuiltIn = !custom.includes(rule);
    return needs(text, rule, isBuiltIn) && !inlines(text, rule) && !namesItsFile(brief, rule, root, isBuiltIn);
  };
  // A brief with the rule for `proof: pasted` also satisfies `proof: supplied`.
  return [BRANCH_RULE, REPORT_RULES[isMissing(REPORT_RULES.pasted) ? proof : 'pasted'], ...custom].filter(isMissing);
}

/** The brief with its missing rules appended, and any that those rules in turn call for. */
export function withRules(brief: string, config: BriefConfig, root?: string): string {
  const added: BriefRule[] = [];
  let text = brief;
  for (;;) {
    const missing = missingRules(text, config, root).filter((rule) => !added.includes(rule));
    if (missing.length === 0) return text;
    added.push(...missing);
    const lines = added.map(
      (rule) => `- ${rule.rule}${inlines(flatten(rule.rule), rule) ? '' : ` (${rule.requires?.join(', ')})`}\n`,
    );
    text = `${brief}${brief.endsWith('\n') ? '' : '\n'}\nRules for this task:\n${lines.join('')}`;
  }
}

/** Every rule with the tasks that it is for, for a subagent whose brief is not known. */
export function allRules({ briefs: custom, proof }: BriefConfig): string {
  const lines = [
    ...[BRANCH_RULE, REPORT_RULES[proof]].map(({ rule }) => `- If you commit or push: ${rule}`),
    ...custom.map(
      ({ when, rule }) => `- If your task involves ${when.map((phrase) => `"${phrase}"`).join(' or ')}: ${rule}`,
    ),
  ];
  return `Rules of this repository:\n${lines.join('\n')}`;
}
