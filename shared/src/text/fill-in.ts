/**
 * Puts values into a message that is already translated, but still has its `{name}` marks. The
 * site's scripts use it, as they are too small to hold Lingui.
 */
export function fillIn(words: string, values: Record<string, string | number>): string {
  return words.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}
