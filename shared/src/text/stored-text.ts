// Reads stored text, which may be blank, untrimmed or imported from an older site.

/** The first value that is a string and not blank, trimmed. */
export function firstText(...values: unknown[]): string | undefined {
  for (const value of values) {
    const text = typeof value === 'string' && value.trim();
    if (text) return text;
  }
  return undefined;
}

/** The default applies only where nothing is stored: a value that was emptied stays empty. */
export function textOrDefault(stored: unknown[], fallback: string | undefined): string | undefined {
  return stored.every((value) => value === undefined) ? fallback : firstText(...stored);
}

/** Splits on line breaks, and on a backslash and "n" typed in their place. */
export function lines(text: string | null | undefined): string[] {
  return (text ?? '').split(/\r?\n|\\n/).flatMap((line) => firstText(line) ?? []);
}

export function commaList(text: string | null | undefined): string[] {
  return [...new Set((text ?? '').split(/[,،\n]/).flatMap((item) => firstText(item) ?? []))];
}

/** At most `limit` characters, ending on a whole word where it can. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const cut = text.slice(0, limit);
  const lastSpace = cut.lastIndexOf(' ');
  const kept = cut.slice(0, lastSpace > limit / 2 ? lastSpace : limit - 1);
  return `${kept.replace(/[\s,;:.\ud800-\udbff]+$/, '')}…`;
}
