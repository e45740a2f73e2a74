// The site's fixed pages, which a file may name although they have no row yet.
import { derivedId } from '@joinery/shared/content/derived-id';
import { linksTo } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import { english } from '@joinery/shared/i18n/i18n';
import { paths, tradeNames } from '@joinery/shared/routes/paths';
import { fixedPages } from '@joinery/shared/site/pages/copy/fixed-pages';
import { wordsIn } from '@joinery/shared/site/pages/copy/in-language';
import { folded, foldedEnd } from './folded.ts';
import { textOf, type Source, type SourceRow } from './source.ts';

const shortNames: Record<string, RegExp> = {
  [paths.fireDoors]: /^fire(rated)?doors?$/,
  [paths.fitOuts]: /^(interior)?fitouts?$/,
  [paths.pallets]: /^(wooden)?pallets?$/,
  [paths.packaging]: /^(custom)?(wooden)?packaging$/,
};

/** The `page_name` meant by a fixed page's name in the menu, its address or its id. */
export function fixedPageNamed(text: string): string | undefined {
  const wanted = foldedEnd(text);
  return fixedPages.find(
    ({ name, label, path }) =>
      [name, wordsIn(english, label), derivedId('pages', name)].map(folded).includes(wanted) ||
      shortNames[path]?.test(wanted),
  )?.name;
}

/** A row that can name a page or a trade knows a trade's page as that trade. Changes `values`. */
export function settleTradePage(values: Fields, pages: Fields[] = []): void {
  const page = pages.find(({ id }) => id === values['page_id']);
  const name = page?.['page_name'] ?? fixedPageNamed(textOf(values['page_id']) ?? '');
  if (values['trade'] !== undefined || !tradeNames.some((trade) => trade === name)) return;
  values['trade'] = name;
  delete values['page_id'];
}

/** An empty row for each fixed page that a photo names, and that has none. */
export function pagesNeeded(source: Source, known: Fields[]): SourceRow[] {
  const names = new Set(known.map((row) => row['page_name']));
  const needed: SourceRow[] = [];
  for (const { from, column } of linksTo('pages').filter(({ isRequired }) => isRequired)) {
    for (const { place, values } of [...source].find(([table]) => table === from)?.[1] ?? []) {
      const name = fixedPageNamed(textOf(values[column]) ?? '');
      if (name === undefined || names.has(name)) continue;
      names.add(name);
      needed.push({ place, values: { id: derivedId('pages', name), page_name: name } });
    }
  }
  return needed;
}
