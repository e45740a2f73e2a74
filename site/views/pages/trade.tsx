import type { GalleryItem } from '@joinery/shared/site/pages/gallery';
import type { Block, TradePage } from '@joinery/shared/site/pages/trades';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { ButtonLinks, type Action } from '../parts/button-links.tsx';
import { Downloads } from '../parts/downloads.tsx';
import { TradeEnquiry } from '../parts/enquiry-trade.tsx';
import { Photo, PhotoRows } from '../parts/gallery.tsx';
import { Items } from '../parts/items.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { PhotoStrip } from '../parts/photo-strip.tsx';
import { ProjectCards } from '../parts/project-cards.tsx';
import { Prose } from '../parts/prose.tsx';
import { Questions } from '../parts/questions.tsx';
import { ReviewBeside } from '../parts/reviews.tsx';
import { Section } from '../parts/section.tsx';

const grounds = { prose: 'plain', figures: 'tinted', points: 'tinted', steps: 'dark' } as const;

interface TradeBlockProps {
  block: Block;
  photo: GalleryItem | undefined;
  /** Follows the steps of ordering. */
  quote: Action;
}

function TradeBlock({ block, photo, quote }: TradeBlockProps): ReactNode {
  const isTextAlone = block.look === 'prose' && !photo;
  return (
    <Section
      title={block.title}
      look={isTextAlone ? 'aside' : grounds[block.look]}
      beside={
        photo && (
          <div className="gallery lead">
            <Photo item={photo} sizes="(min-width: 86em) 40rem, (min-width: 48em) 46vw, 100vw" />
          </div>
        )
      }
    >
      {block.look === 'prose' ? (
        <Prose html={block.html} />
      ) : (
        <div className="stack">
          <Items items={block.items} look={block.look} />
          {block.look === 'steps' && <ButtonLinks actions={[quote]} />}
        </div>
      )}
    </Section>
  );
}

export function Trade({ page }: { page: TradePage }): ReactNode {
  const { i18n } = useLingui();
  const quote = { label: i18n.t('Get a Price'), href: page.enquire.form };
  const others = page.photos.slice(1);
  // The steps take a picture only when it would otherwise be left in a gallery by itself.
  const pictured = page.blocks.filter(
    ({ look }) => look !== 'steps' || others.length === page.blocks.length,
  );
  const rest = others.slice(pictured.length);
  const blocks = page.blocks.map((block) => (
    <TradeBlock
      key={block.title}
      block={block}
      quote={page.quote}
      photo={others[pictured.indexOf(block)]}
    />
  ));
  return (
    <>
      <PageHero page={page} quote={quote} look="trade">
        <PhotoStrip photos={page.photos} sizes="(min-width: 56em) 72vw, 100vw" />
        <Items items={page.facts} look="facts" />
      </PageHero>
      {blocks.slice(0, -1)}
      <ProjectCards projects={page.projects} />
      {rest.length > 0 && (
        <Section title={i18n.t('Gallery')} isWideOnly>
          <PhotoRows items={rest} />
        </Section>
      )}
      {blocks.at(-1)}
      <Downloads downloads={page.downloads} />
      <Questions questions={page.faq} />
      <TradeEnquiry form={page.form} closing={page.closing}>
        <ReviewBeside reviews={page.reviews} />
      </TradeEnquiry>
    </>
  );
}
