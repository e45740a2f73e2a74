// The link from a quote button to the contact page's form.
import type { Href } from '../../html/safe-href.ts';
import { english } from '../../i18n/i18n.ts';
import { paths, type Path } from '../../routes/paths.ts';
import { formAnchor, type Trade } from '../../sales/enquiries/form.ts';
import { tradePages } from './copy/fixed-pages.ts';
import { wordsIn } from './copy/in-language.ts';

export const tradeAt: Record<Path, Trade> = {
  [paths.pallets]: 'shipping',
  [paths.packaging]: 'shipping',
  [paths.fireDoors]: 'doors',
  [paths.fitOuts]: 'fit-outs',
};

interface Asking {
  /** The page that the enquiry records, and that the owner's inbox links to. */
  from: Path;
  /** A product, service or trade, by its English name. */
  product?: string | undefined;
  /** The title of the project or post at `from`. */
  about?: string | undefined;
}

/** The link's #fragment makes the form show a trade's own questions, even without JavaScript. */
export function enquiryHref({ from, product, about }: Asking): Href {
  if (from === paths.contact) return `#${formAnchor()}`;
  const trade = tradePages.find(({ label }) => wordsIn(english, label) === product);
  const query = new URLSearchParams({ ...(product && { product }), from, ...(about && { about }) });
  return `${paths.contact}?${query.toString()}#${formAnchor(trade && tradeAt[trade.path])}`;
}
