// Version 4 needs Safari 18.4.
import slugify from '@sindresorhus/slugify';

export const slugLimit = 120;
export const slugPattern = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/** A page of this name would be taken for its folder's not-found page. */
export const reservedSlug = '404';

/** Leaves room for the number that `freeSlug` may add. */
const generatedLimit = slugLimit - 10;

/** Arabic letters and vowel marks that the library would leave out, as in ڤيلا (villa). */
const customReplacements = Object.entries({
  ڤ: 'v',
  ٱ: 'a',
  '\u064B': 'an',
  '\u064C': 'un',
  '\u064D': 'in',
  '\u064E': 'a',
  '\u0650': 'i',
  '\u0670': 'a',
});

/** Empty only when the title has nothing that can be written in Latin letters or digits. */
export function slugFrom(title: string): string {
  return slugify(title.normalize('NFKC'), { decamelize: false, customReplacements })
    .slice(0, generatedLimit)
    .replace(/-+$/, '');
}

/** The title's slug, numbered if another row has it. */
export function freeSlug(title: string, taken: ReadonlySet<string>): string {
  const plain = slugFrom(title);
  if (plain === '') return '';
  let slug = plain;
  for (let number = 2; taken.has(slug) || slug === reservedSlug; number++) {
    slug = `${plain}-${number}`;
  }
  return slug;
}
