import { defined, once, unique } from '../collections.js';
import { type ProofSource, withProof } from '../config/config.js';
import { describeError } from '../errors.js';
import { type AuditedPull, blocksIn, contradictionsIn } from '../judge/audit.js';
import type { Result } from '../judge/result.js';
import { agentByLogin, agentTable } from '../report/authors/identify.js';
import { ruleById } from '../rules/index.js';
import { configOf } from './config.js';
import type { PullRequest } from './forge.js';
import { judgeUnder } from './judge-pull.js';
import type { Services } from './services.js';

export type PullAudit = Omit<AuditedPull, 'repository'>;

export const unjudged = (number: number, url: string, error: unknown): PullAudit => ({
  number,
  url,
  verdict: 'error',
  blocks: [],
  contradictions: [],
  error: describeError(error),
});

/** Judges a past pull request under each `proof`, and writes nothing. */
export async function auditPull(pull: PullRequest, url: string, services: Services): Promise<PullAudit> {
  // Its verdicts share one reading of the commits and files.
  const opened = once(services.forge.openRepository.bind(services.forge, [pull.head, pull.base.sha], [], pull.slug));
  const sharing = { ...services, forge: { ...services.forge, openRepository: opened } };
  try {
    const config = await configOf(pull, services);
    const under = async (proof: ProofSource): Promise<Result> =>
      (await judgeUnder(withProof(config, proof), pull, sharing)).result;
    const results = { pasted: await under('pasted'), supplied: await under('supplied') };
    const isMixed = config.overrides.some(({ proof }) => proof);
    const { verdict, reports, findings, waiver } = isMixed
      ? (await judgeUnder(config, pull, sharing)).result
      : results[config.proof];
    return {
      number: pull.number,
      url,
      verdict,
      agent:
        agentByLogin(pull.author, agentTable(config.agents))?.id ??
        reports.find(({ source }) => source.agent)?.source.agent,
      under: { pasted: results.pasted.verdict, supplied: results.supplied.verdict },
      blocks: blocksIn(results),
      contradictions: contradictionsIn(results.supplied),
      unmentioned: results.supplied.unmentioned,
      withdrawn: findings.filter(({ rule }) => ruleById(rule).part === 'withdrawn').length,
      waivers: unique(defined([waiver, ...reports.map((each) => each.waiver)]).map(({ url, reason }) => url ?? reason))
        .length,
    };
  } catch (error) {
    return unjudged(pull.number, url, error);
  }
}
