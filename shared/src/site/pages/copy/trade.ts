import type { Path } from '../../../routes/paths.ts';
import {
  closing,
  definePage,
  html,
  list,
  text,
  type PageDefinition,
  type Piece,
} from './definition.ts';

/** `figures` sets each item's title very large, for a number or a city. */
export type BlockLook = 'prose' | 'figures' | 'points' | 'steps';

export interface TradeDefinition extends PageDefinition {
  /** The button's label, and a toast to show on the way to the contact page. */
  quote: { label: string; toast?: string };
  areas?: string[];
  formerPaths?: Path[];
  /** Each has two pieces of copy: `key`, and `key_title`. */
  blocks: { key: string; look: BlockLook }[];
}

type WrittenBlock = { key: string; title: string } & (
  { look: 'prose'; html: string } | { look: Exclude<BlockLook, 'prose'>; items: string[] }
);

interface WrittenTrade extends Omit<TradeDefinition, 'name' | 'sitemap' | 'pieces' | 'blocks'> {
  facts: string[];
  blocks: WrittenBlock[];
  invitation: [title: string, text: string];
}

export const deliveryAreas = ['Bahrain', 'Riyadh', 'Dammam', 'Jeddah'];

function piecesOf(block: WrittenBlock): [string, Piece][] {
  const body =
    block.look === 'prose' ? html(block.title, block.html) : list(block.title, block.items);
  return [
    [`${block.key}_title`, text(`${block.title}: heading`, block.title)],
    [block.key, body],
  ];
}

export function defineTrade({ facts, invitation, ...trade }: WrittenTrade): TradeDefinition {
  const pieces = {
    facts: list('Facts under the headline', facts),
    ...Object.fromEntries(trade.blocks.flatMap(piecesOf)),
    ...closing(...invitation),
    structured_data_description: text(
      'Description in structured data, if not the SEO description',
      '',
    ),
  };
  const sitemap = { frequency: 'monthly', priority: 0.8 } as const;
  return { ...trade, ...definePage({ ...trade, sitemap, pieces }) };
}

/** The first row is the headings. */
export function table([headings = [], ...rows]: string[][]): string {
  const head = headings.map((heading) => `<th scope="col">${heading}</th>`).join('');
  const body = rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`);
  return `<table><thead><tr>${head}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}
