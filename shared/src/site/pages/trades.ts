// The four pages that each sell one trade: fire doors, fit-outs, pallets and packaging.
import type { SafeHtml } from '../../html/safe-html.ts';
import type { SiteContext } from './context.ts';
import { tradePages } from './copy/fixed-pages.ts';
import type { BlockLook, TradeDefinition } from './copy/trade.ts';
import { editedPage, type FixedPage, type Item } from './edited-page.ts';
import type { Closing, Route } from './page.ts';

export type Block =
  | { title: string; look: 'prose'; html: SafeHtml | undefined }
  | { title: string; look: Exclude<BlockLook, 'prose'>; items: Item[] };

export interface TradePage extends FixedPage {
  kind: 'trade';
  quote: { label: string; toast: string | undefined };
  facts: Item[];
  blocks: Block[];
  closing: Closing;
}

function tradeRoute(context: SiteContext, trade: TradeDefinition): Route<TradePage> {
  const { i18n } = context;
  const { label, toast } = trade.quote;
  const page = editedPage(context, trade);
  function block({ key, look }: TradeDefinition['blocks'][number]): Block {
    const title = page.text(`${key}_title`);
    return look === 'prose'
      ? { title, look, html: page.html(key) }
      : { title, look, items: page.list(key) };
  }
  return {
    path: trade.path,
    listing: page.listing(),
    formerPaths: trade.formerPaths,
    build: () => ({
      ...page.service(trade.areas),
      kind: 'trade',
      quote: { label: i18n.t(label), toast: toast && i18n.t(toast) },
      facts: page.list('facts'),
      blocks: trade.blocks.map(block),
      closing: page.closing(),
    }),
  };
}

export function tradeRoutes(context: SiteContext): Route<TradePage>[] {
  return tradePages.map((trade) => tradeRoute(context, trade));
}
