import type { Catalogue } from './i18n.ts';

/** A translator's tools may wrap a text over several quoted lines. */
const entry = /^msgid ((?:".*"\s*)+)^msgstr ((?:".*"\s*)+)/gm;

function unquote(lines: string): string {
  return Array.from(lines.matchAll(/".*"/g), ([line]) => String(JSON.parse(line))).join('');
}

/** The translations in a PO file, by id. Those that are empty are left out. */
export function readPo(text: string): Catalogue {
  const pairs = Array.from(
    text.matchAll(entry),
    ([, id = '', translation = '']) => [unquote(id), unquote(translation)] as const,
  );
  return Object.fromEntries(pairs.filter((pair) => pair.every(Boolean)));
}
