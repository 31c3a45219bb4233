import type { Finding, ReportResult, Result } from '../judge/result.js';
import { RULES } from '../rules/index.js';

/** SARIF 2.1.0. Reports that are superseded or waived are left out, since they need no action. */
export function renderSarif(result: Result, version: string): object {
  const standing = result.reports.filter(({ verdict }) => verdict !== 'superseded' && verdict !== 'waived');
  const rules = RULES.map(({ id, summary, severity }) => ({
    id,
    shortDescription: { text: summary },
    defaultConfiguration: { level: severity },
  }));
  const notifications = result.error ? [{ level: 'error', message: { text: result.error } }] : [];
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'pushproof', version, rules } },
        invocations: [{ executionSuccessful: result.verdict !== 'error', toolExecutionNotifications: notifications }],
        results: [
          ...standing.flatMap((report) => report.findings.map((finding) => toResult(finding, report))),
          // One about the whole branch goes on the first report.
          ...result.findings.map((finding) => toResult(finding, standing[0])),
        ],
      },
    ],
  };
}

function toResult({ rule, severity, message, fix, line: own, place }: Finding, report?: ReportResult): object {
  const { path: file, url, kind = 'pull-request', id } = report?.source ?? {};
  // A finding about the change itself is at its file.
  const [path, line = 1] = place && !own ? [place.path, place.isRemoved ? 1 : place.line] : [file, own];
  // Code scanning refuses a whole file for one result whose place is missing or is a URL.
  const uri = path?.split(/[/\\]/).filter(Boolean).map(encodeURIComponent).join('/') ?? (id ? `${kind}-${id}` : kind);
  return {
    ruleId: rule,
    ruleIndex: RULES.findIndex(({ id }) => id === rule),
    level: severity,
    message: { text: [message, fix, ...(url && !path ? [url] : [])].join('\n') },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } }],
  };
}
