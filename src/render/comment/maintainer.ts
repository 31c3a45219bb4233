import { defined, unique } from '../../collections.js';
import { CONFIG_PATH } from '../../config/config.js';
import type { Result } from '../../judge/result.js';
import { AGENTS } from '../../report/authors/agents.js';
import { quote } from '../../text/quote.js';
import { type FindingInReport, isMissingProof } from '../standing.js';
import { type Blocks, link } from './parts.js';

const MAX_WAIVERS = 5;

/** What only a maintainer can do about a rejection. */
export function forMaintainer(result: Result, errors: readonly FindingInReport[]): Blocks {
  if (result.mode === undefined) return [];
  const unproved = unique(errors.filter(isMissingProof).flatMap(({ report }) => report ?? []));
  const agent = AGENTS.find(
    ({ id, cannotPaste }) => cannotPaste && unproved.some(({ source, supplied }) => source.agent === id && !supplied),
  );
  const document = unproved.find(({ source, proofs }) => source.path && proofs.log === 'missing')?.source.path;
  const config = `\`${result.configPath ?? CONFIG_PATH}\``;
  const hints = [
    agent &&
      `\`${agent.id}\` ${agent.cannotPaste}. To have the gate take the proof itself, put \`overrides: [{ agents: [${agent.id}], proof: supplied }]\` in ${config}.`,
    document &&
      `If ${quote(document, 120)} is a person's document, put ${quote(`handoffs: [${JSON.stringify(`!${document}`)}]`, 160)} in ${config}.`,
    result.mode === 'enforce' && 'To merge anyway, a person with write access comments `/pushproof waive <reason>`.',
  ].filter(Boolean);
  const refusals = (result.refusedWaivers ?? [])
    .slice(-1)
    .map(({ by, url, why }) => `**${link('The waiver', url)} by ${quote(by)} does not count:** ${why}.`);
  return [...refusals, ...(hints.length > 0 ? [`**For maintainers:** ${hints.join(' ')}`] : [])];
}

export function waiverLines({ reports, waiver }: Result): Blocks {
  const waivers = defined([waiver, ...reports.map((report) => report.waiver)]);
  return unique(waivers.map(({ by, reason }) => `Waived by ${quote(by)}: ${quote(reason, 200)}`)).slice(0, MAX_WAIVERS);
}
