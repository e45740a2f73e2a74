/**
 * Fills in the `{name}` placeholders of a message that is already translated. The site's scripts
 * use this, because Lingui would not fit in their size budget.
 */
export function fillIn(words: string, values: Record<string, string | number>): string {
  return words.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}
