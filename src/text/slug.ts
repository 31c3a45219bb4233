/** The `owner/name` at the end of a remote's address, in lower case. */
export function slugOf(url: string): string {
  return url
    .toLowerCase()
    .replace(/(?:\.git)?[/\\]*$/, '')
    .split(/[/:\\]/)
    .slice(-2)
    .join('/');
}
