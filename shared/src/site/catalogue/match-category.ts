import type { Row } from '../../content/rows.ts';

type Category = Row<'product_categories'>;

// oxlint-disable lingui/no-unlocalized-strings -- matched in stored text
const aliases = new Map([
  ['outdoor wooden furniture', 'outdoor furniture'],
  ['western wooden doors', 'modern design doors'],
  ['western design doors', 'modern design doors'],
]);
// oxlint-enable lingui/no-unlocalized-strings

/** Most category names have these words, so they are ignored in matching. */
const commonWords = /^(and|with|the|for|wood|wooden|custom|design|furniture|bahrain)$/;

function folded(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, ' ');
}

function meaningfulWords(name: string): string[] {
  const words = folded(name).match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/s$/, '')).filter((word) => !commonWords.test(word));
}

function isWithin(words: string[], others: string[]): boolean {
  return words.length > 0 && words.every((word) => others.includes(word));
}

/** Only an unambiguous match counts: "Doors" picks none of three kinds of door. */
function byMeaningfulWords(name: string, categories: Category[]): Category | undefined {
  const words = meaningfulWords(name);
  const matches = categories.filter((category) => {
    const theirs = meaningfulWords(category.category_name);
    return isWithin(words, theirs) || isWithin(theirs, words);
  });
  return matches.length === 1 ? matches[0] : undefined;
}

/** The category that a home page tile stands for, if any. */
export function matchCategory(
  tile: Pick<Row<'home_products'>, 'category_id' | 'category_name' | 'slug'>,
  categories: Category[],
): Category | undefined {
  if (tile.category_id !== null) return categories.find(({ id }) => id === tile.category_id);
  const name = folded(tile.category_name ?? '');
  const named = (wanted: string | undefined): Category | undefined =>
    categories.find((category) => folded(category.category_name) === wanted);
  return (
    categories.find((category) => category.category_name === tile.category_name) ??
    named(aliases.get(name)) ??
    named(name) ??
    categories.find((category) => tile.slug !== null && category.category_slug === tile.slug) ??
    byMeaningfulWords(name, categories)
  );
}
