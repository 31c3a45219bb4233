const MASK = '***';

/** A token starts a word, or follows an escape in JSON, in an address or in coloured output. */
const TOKEN_START = /(?:(?<![A-Za-z\d])|(?<=\\[nrt]|%[\dA-Fa-f]{2}|\[[\d;]{0,20}m))/;

// Lengths have no upper limit, since providers lengthen their tokens and the rest would show.
// To stay linear, no pattern fails after an unbounded run that could hold its own start.
const TOKENS: Readonly<Record<string, RegExp>> = {
  'GitHub, for an installation': /ghs_\d{1,20}_[\w-]{8,}(?:\.[\w-]+)*/,
  GitHub: /gh[pousr]_[A-Za-z\d]{20}\w*|github_pat_\w{22,}/,
  GitLab: /(?:gl(?:pat|dt|rt|rtr|cbt|ptt|ft|ffct|imt|agent|oas|soat)-|GR1348941)[\w-]{20,}(?:\.[\w-]+)*/,
  'OpenAI, Anthropic and OpenRouter':
    /sk-(?:(?:proj|svcacct|admin|or-v1|ant-[a-z]{1,12}\d\d)-[\w-]{20,}|[A-Za-z\d]{32,})/,
  'Hugging Face, Groq, xAI, Perplexity and Replicate': /(?:hf_|api_org_|gsk_|xai-|pplx-|r8_)[A-Za-z\d]{30,}/,
  'npm, RubyGems, PyPI and Docker': /(?:npm|rubygems)_[A-Za-z\d]{30,}|(?:pypi-Ag|dckr_[po]at_)[\w-]{24,}/,
  Slack: /(?:xoxe\.)?(?:xox[a-z]|xapp)-\d[\w-]{12,}/,
  Stripe: /(?:[sr]k_(?:live|test|prod)|whsec)_[A-Za-z\d]{16,}/,
  Google: /(?:AIza[\w-]{35,}|(?:ya29\.|GOCSPX-|1\/\/0)[\w-]{20,}|ya29\.c\.[\w-]{20,})(?:\.[\w-]+)*/,
  AWS: /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b|(?:ABSK|bedrock-api-key-)[A-Za-z\d+/]{40,}=*/,
  'Microsoft Entra': /[\w~.]{3}\dQ~[\w~.-]{31,}/,
  'Cloudflare, Vercel, Netlify and Supabase':
    /(?:cf(?:k|ut|at)|vc[piark]|nfp|sbp)_[A-Za-z\d]{20,}|sb_secret_[\w-]{20,}/,
  'DigitalOcean, Heroku and Fly.io': /(?:do[opr]_v1_|HRKU-|fo1_)[\w-]{36,}|fm[12][ar]?_[A-Za-z\d+/]{100,}=*/,
  'Vault and Terraform': /hv[sbr]\.[\w-]{24,}|[A-Za-z\d]{14}\.atlasv1\.[\w=-]{60,}/,
  'Databricks, Pulumi and PlanetScale': /(?:dapi|pul-)[\da-f]{32,}|pscale_(?:tkn|pw|oauth)_[\w=-]{32,}/,
  'Grafana, Sentry and 1Password': /(?:glc_|sntrys_|ops_)eyJ[\w+/=-]{30,}|(?:glsa|sntryu)_[A-Za-z\d]{32}\w*/,
  'Doppler, Tailscale and age':
    /dp\.(?:pt|st|sa|ct)\.(?:[\w-]{1,40}\.)?[A-Za-z\d]{40,}|tskey-[a-z]{2,20}-\w{8,40}-\w{16,}|AGE-SECRET-KEY-1[A-Z\d]{58,}/,
  'Linear, Notion and Shopify': /(?:lin_api|ntn|shp(?:at|ca|pa|ss))_[A-Za-z\d]{32,}/,
  'Atlassian, Figma and Postman': /(?:ATATT3|figd_|PMAK-)[\w=-]{40,}/,
  SendGrid: /SG\.[\w-]{22}\.[\w-]{43,}/,
  'a JSON web token': /eyJ(?:(?![_-]eyJ)[\w-]){10,20000}\.[\w-]{10,}(?:\.[\w-]*)?(?:\.[\w-]+)*/,
};

/** Secrets with no form of their own, known by what stands before them. */
const IN_CONTEXT: Readonly<Record<string, RegExp>> = {
  'a password or token in an address': /(?<=:\/\/)(?:[^\s/@:]{0,100}:[^\s/@]+|\w{20,})(?=@)/,
  "a webhook's address":
    /(?<=hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord\.com\/api\/webhooks\/)[\w/-]{30,}/,
  'an Authorization header':
    /(?<=(?:[Aa]uthorization|AUTHORIZATION)["']?:\s{0,4}["']?(?:[Bb]earer|[Bb]asic|[Tt]oken)\s)[\w.+/=~-]{12,}/,
  'a password in a connection string': /(?<=(?:\b[Pp]assword|\bpasswd|PASSWORD)=)[^\s"'`$<{;&]{4,}/,
  'a setting that is named as a secret':
    /(?<=(?:[Pp]assword|PASSWORD|[Ss]ecret|SECRET|[_-]token|_TOKEN|api_?key|API_?KEY|secret_key|SECRET_KEY)["']? {0,30}[=:] {0,4}["'])[^\s"'$<{]{4,}(?=["'])/,
  "AWS's and Azure's keys, and npm's":
    /(?<=(?:secret_access_key|SECRET_ACCESS_KEY|session_token|SESSION_TOKEN|SecretAccessKey|SessionToken|AccountKey|_authToken)["']? ?[=:] ?["']?)[A-Za-z\d+/][A-Za-z\d+/=-]{35,}/,
  'a private key': /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,6}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/,
};

const anyOf = (patterns: Readonly<Record<string, RegExp>>): string =>
  Object.values(patterns)
    .map(({ source }) => source)
    .join('|');

const CREDENTIAL = new RegExp(`${anyOf(IN_CONTEXT)}|${TOKEN_START.source}(?:${anyOf(TOKENS)})`, 'g');

/** Masks credentials of a known form. Nothing is masked for merely looking random, as a commit's hash does. */
export const maskSecrets = (text: string): string => text.replace(CREDENTIAL, MASK);
