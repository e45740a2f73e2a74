import type { Block, TradePage } from '@joinery/shared/site/pages/trades';
import type { ReactNode } from 'react';
import { ClosingCall } from '../parts/closing-call.tsx';
import { Items } from '../parts/items.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Prose } from '../parts/prose.tsx';
import { Questions } from '../parts/questions.tsx';
import { Section } from '../parts/section.tsx';

const grounds = { prose: 'aside', figures: 'tinted', points: 'tinted', steps: 'dark' } as const;

function TradeBlock({ block }: { block: Block }): ReactNode {
  return (
    <Section title={block.title} look={grounds[block.look]}>
      {block.look === 'prose' ? (
        <Prose html={block.html} />
      ) : (
        <Items items={block.items} look={block.look} />
      )}
    </Section>
  );
}

export function Trade({ page }: { page: TradePage }): ReactNode {
  const quote = { ...page.quote, href: page.enquire.quote };
  return (
    <>
      <PageHero page={page} quote={quote}>
        <Items items={page.facts} look="facts" />
      </PageHero>
      {page.blocks.map((block) => (
        <TradeBlock key={block.title} block={block} />
      ))}
      <Questions questions={page.faq} />
      <ClosingCall closing={page.closing} links={[quote]} />
    </>
  );
}
