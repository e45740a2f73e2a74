import type { EntryPage } from '@joinery/shared/site/pages/entry-page';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { AskButtons } from './ask-buttons.tsx';
import { Breadcrumb } from './breadcrumb.tsx';
import { ratioOf, ratioStyle } from './gallery.tsx';
import { Headline } from './headline.tsx';
import { PhotoStrip } from './photo-strip.tsx';
import { ReviewBeside } from './reviews.tsx';
import { TermsList } from './terms-list.tsx';

interface EntryHeroProps {
  page: EntryPage & { kind: 'product' | 'service' };
  /** What this kind of entry calls its own name: "Product Name". */
  itemLabel: string;
  galleryTitle: string;
  /** The text under the placeholder when there is no picture. */
  noPicture?: string;
}

/** The top of a product's or a service's page: its photos, and what it takes to ask for it. */
export function EntryHero({ page, itemLabel, galleryTitle, noPicture }: EntryHeroProps): ReactNode {
  const { i18n } = useLingui();
  const { name, itemName, enquire } = page;
  const [first = { picture: undefined, caption: noPicture }, ...rest] = page.photos;
  const facts = [
    { title: i18n.t('Category'), text: name },
    { title: itemLabel, text: itemName ?? name },
    ...page.facts,
  ];
  return (
    <>
      <Breadcrumb trail={page.trail} />
      <section className={`entry-hero ${page.kind}`} style={ratioStyle(ratioOf(first))}>
        <div className="entry-words">
          <Headline text={name} />
          {page.summary && (
            <p className="lede" dir="auto">
              {page.summary}
            </p>
          )}
          <TermsList items={facts} />
          {page.price && <p className="price">{page.price}</p>}
          <AskButtons enquire={enquire} label={i18n.t('Request a Quote')} />
          <ReviewBeside reviews={page.reviews} />
        </div>
        <PhotoStrip
          photos={[first, ...rest]}
          sizes="(min-width: 86em) 48rem, (min-width: 56em) 56vw, 100vw"
          title={page.hasGallery ? galleryTitle : undefined}
        />
      </section>
    </>
  );
}
