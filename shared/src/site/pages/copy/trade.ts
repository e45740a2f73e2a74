import { i18n, type Message } from '../../../i18n/i18n.ts';
import type { Path } from '../../../routes/paths.ts';
import {
  closing,
  definePage,
  html,
  list,
  text,
  type Part,
  type WrittenPage,
  type WrittenPiece,
} from './definition.ts';

/** `figures` sets each item's title very large, for a number or a city. */
export type BlockLook = 'prose' | 'figures' | 'points' | 'steps';

export interface TradeDefinition extends WrittenPage {
  /** The button's label, and a toast to show on the way to the contact page. */
  quote: { label: Message; toast?: Message };
  areas?: Message[];
  formerPaths?: Path[];
  /** Each has two pieces of copy: `key`, and `key_title`. */
  blocks: { key: string; look: BlockLook }[];
}

type WrittenBlock = { key: string; title: Message } & (
  { look: 'prose'; html: Part[] } | { look: Exclude<BlockLook, 'prose'>; items: Message[] }
);

interface WrittenTrade extends Omit<TradeDefinition, 'name' | 'sitemap' | 'pieces' | 'blocks'> {
  facts: Message[];
  blocks: WrittenBlock[];
  invitation: [title: Message, text: Message];
}

export const deliveryAreas = [
  /*i18n*/ { id: 'Bahrain' },
  /*i18n*/ { id: 'Riyadh' },
  /*i18n*/ { id: 'Dammam' },
  /*i18n*/ { id: 'Jeddah' },
];

function piecesOf(block: WrittenBlock): [string, WrittenPiece][] {
  const title = i18n.t(block.title);
  const body = block.look === 'prose' ? html(title, ...block.html) : list(title, block.items);
  return [
    [`${block.key}_title`, text(i18n.t('{title}: heading', { title }), block.title)],
    [block.key, body],
  ];
}

export function defineTrade({ facts, invitation, ...trade }: WrittenTrade): TradeDefinition {
  const pieces = {
    facts: list(i18n.t('Facts under the headline'), facts),
    ...Object.fromEntries(trade.blocks.flatMap(piecesOf)),
    ...closing(...invitation),
    structured_data_description: text(
      i18n.t('Description in structured data, if not the SEO description'),
      '',
    ),
  };
  const sitemap = { frequency: 'monthly', priority: 0.8 } as const;
  return { ...trade, ...definePage({ ...trade, sitemap, pieces }) };
}
