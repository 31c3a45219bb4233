const MASK = '***';

const CREDENTIALS: readonly [RegExp, string][] = [
  [/(?<=:\/\/)[^\s/@]{1,300}(?=@)/g, MASK],
  [/\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|xox[a-z]-|sk-|[sr]k_(?:live|test)_|AIza|ya29\.)[\w.-]{10,}/g, MASK],
  [/\b(?:AKIA|ASIA)[A-Z\d]{12,}/g, MASK],
  [/\beyJ[\w.-]{20,}/g, MASK],
  [/\b(Bearer|Basic) (?=[\w.+/=-]{0,200}[\d=])[\w.+/=-]{12,}/gi, `$1 ${MASK}`],
  [
    /((?:password|passwd|pwd|secret|token|credentials?|[_ -]key|apikey)["'`]? ?[:=] ?["'`]?)[^\s"'`]{4,}/gi,
    `$1${MASK}`,
  ],
  [/-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----.*/g, MASK],
  // A long run of mixed case and digits is a key more often than a word.
  [/[A-Za-z\d+_=-]{32,}/g, ''],
];

const looksRandom = (run: string): boolean =>
  /[a-z]/.test(run) && /[A-Z]/.test(run) && run.replace(/\D/g, '').length >= 3;

/** Replaces whatever looks like a credential. */
export function maskSecrets(text: string): string {
  return CREDENTIALS.reduce(
    (masked, [pattern, mask]) =>
      mask ? masked.replace(pattern, mask) : masked.replace(pattern, (run) => (looksRandom(run) ? MASK : run)),
    text,
  );
}
