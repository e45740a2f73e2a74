import { english } from '../../i18n/i18n.ts';
import type { Path } from '../../routes/paths.ts';
import { remembered } from '../remembered.ts';
import type { SiteContext } from './context.ts';
import { tradePages } from './copy/fixed-pages.ts';
import { wordsIn } from './copy/in-language.ts';
import type { Post } from './post-cards.ts';
import type { Subject } from './subject.ts';

interface PostSubject {
  subject: Subject;
  link: { label: string; href: Path };
  /** What an enquiry stores as its product, which is the same in every language. */
  recordedAs: string;
}

/** The published product that a post names, or else its trade. */
export const postSubject = remembered(
  (
    context: SiteContext,
    productId: Post['product_id'],
    tradeName: Post['trade'],
  ): PostSubject | undefined => {
    const product = context.catalogue.listed.find(({ id }) => id === productId);
    if (product) {
      const { id, name, recordedAs, path } = product;
      return {
        subject: { kind: 'product', id },
        link: { label: name, href: path },
        recordedAs,
      };
    }
    const trade = tradePages.find(({ name }) => name === tradeName);
    return (
      trade && {
        subject: { kind: 'page', name: trade.name },
        link: { label: wordsIn(context.i18n, trade.label), href: trade.path },
        recordedAs: wordsIn(english, trade.label),
      }
    );
  },
  (productId, tradeName) => `${productId} ${tradeName}`,
);
