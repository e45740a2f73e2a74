/** Keeps a count, a reference or an address left to right among the words of an Arabic page. */
export function inOrder(text: string): string {
  return document.dir === 'rtl' ? `\u2066${text}\u2069` : text;
}
