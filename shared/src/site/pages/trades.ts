// The four pages that each sell one trade: fire doors, fit-outs, pallets and packaging.
import type { Href, Link } from '../../html/safe-href.ts';
import type { SafeHtml } from '../../html/safe-html.ts';
import { formAnchor } from '../../sales/enquiries/form.ts';
import type { SiteContext } from './context.ts';
import { tradePages } from './copy/fixed-pages.ts';
import type { BlockLook, TradeDefinition } from './copy/trade.ts';
import { editedPage, type FixedPage, type Item } from './edited-page.ts';
import { tradeForm, type TradeForm } from './enquiry-form.ts';
import { photosOf, type GalleryItem } from './gallery.ts';
import type { Closing, Enquire, Route } from './page.ts';
import { relatedSources, relatedTo, type Related } from './related.ts';

export type Block =
  | { title: string; look: 'prose'; html: SafeHtml | undefined }
  | { title: string; look: Exclude<BlockLook, 'prose'>; items: Item[] };

export interface TradePage extends FixedPage, Related {
  kind: 'trade';
  /** The button that leads to the contact page. `enquire.form` leads to this page's own form. */
  quote: Link & { toast: string | undefined };
  form: TradeForm;
  enquire: Enquire & { form: Href };
  /** Its main picture, and then its gallery. */
  photos: GalleryItem[];
  facts: Item[];
  blocks: Block[];
  closing: Closing;
}

function tradeRoute(context: SiteContext, trade: TradeDefinition): Route<TradePage> {
  const { i18n } = context;
  const { label, toast } = trade.quote;
  const page = editedPage(context, trade);
  const subject = { kind: 'page', name: trade.name } as const;
  function block({ key, look }: TradeDefinition['blocks'][number]): Block {
    const title = page.text(`${key}_title`);
    return look === 'prose'
      ? { title, look, html: page.html(key) }
      : { title, look, items: page.list(key) };
  }
  return {
    path: trade.path,
    listing: page.listing(relatedSources(context, subject)),
    formerPaths: trade.formerPaths,
    build() {
      const frame = page.service(trade.areas);
      return {
        ...frame,
        ...relatedTo(context, subject),
        kind: 'trade',
        enquire: { ...frame.enquire, form: `#${formAnchor()}` },
        quote: { label: i18n.t(label), href: frame.enquire.quote, toast: toast && i18n.t(toast) },
        form: tradeForm(context, trade.path),
        photos: photosOf(frame.hero.picture, page.gallery()),
        facts: page.list('facts'),
        blocks: trade.blocks.map(block),
        closing: page.closing(),
      };
    },
  };
}

export function tradeRoutes(context: SiteContext): Route<TradePage>[] {
  return tradePages.map((trade) => tradeRoute(context, trade));
}
