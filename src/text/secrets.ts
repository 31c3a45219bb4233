const MASK = '***';

/** Each has a form that ordinary text does not. Nothing is masked for merely looking random. */
const CREDENTIALS: Readonly<Record<string, RegExp>> = {
  'a password or token in an address': /(?<=:\/\/)(?:[^\s/@:]{0,100}:[^\s/@]{1,300}|\w{20,300})(?=@)/,
  GitHub: /\b(?:gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{22,})/,
  GitLab: /\bglpat-[\w-]{20,}/,
  'npm and Hugging Face': /\b(?:npm|hf)_[A-Za-z\d]{30,}/,
  Slack: /\bxox[a-z]-\d{6,}-[\w-]{6,}/,
  'OpenAI and Anthropic': /\bsk-(?:(?:proj|svcacct|admin|ant-[a-z]+\d\d)-[\w-]{20,}|[A-Za-z\d]{32,})/,
  Stripe: /\b[sr]k_(?:live|test)_[A-Za-z\d]{16,}/,
  Google: /\b(?:AIza[\w-]{35}|ya29\.[\w.-]{20,})/,
  AWS: /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  'a JSON web token': /\beyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]*/,
  'an Authorization header': /(?<=[Aa]uthorization: (?:Bearer|Basic|basic|token) )[\w.+/=-]{12,}/,
  'a password in a connection string': /(?<=\b(?:password|Password|passwd|\w{0,20}PASSWORD)=)[^\s"'`$<{;&]{4,}/,
  'a private key': /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----.*/,
};

const ANY_CREDENTIAL = new RegExp(
  Object.values(CREDENTIALS)
    .map(({ source }) => source)
    .join('|'),
  'g',
);

export const maskSecrets = (text: string): string => text.replace(ANY_CREDENTIAL, MASK);
