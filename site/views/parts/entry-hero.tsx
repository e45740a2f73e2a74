import type { EntryPage } from '@joinery/shared/site/pages/entry-page';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Breadcrumb } from './breadcrumb.tsx';
import { Icon } from './icon.tsx';
import { heroSizes } from './page-hero.tsx';
import { Framed } from './picture.tsx';
import { TermsList } from './terms-list.tsx';

interface EntryHeroProps {
  page: EntryPage;
  /** What this kind of entry calls its own name: "Product Name". */
  itemLabel: string;
  /** The text under the placeholder when there is no picture. */
  noPicture?: string;
}

/** The top of a product's or a service's page. The picture keeps its own shape. */
export function EntryHero({ page, itemLabel, noPicture }: EntryHeroProps): ReactNode {
  const { i18n } = useLingui();
  const { name, itemName, picture, enquire } = page;
  const facts = [
    { title: i18n.t('Category'), text: name },
    { title: itemLabel, text: itemName ?? name },
    ...page.facts,
  ];
  return (
    <>
      <Breadcrumb trail={page.trail} />
      <section className="entry-hero">
        <h1 dir="auto">{name}</h1>
        <figure>
          <Framed picture={picture} sizes={heroSizes} loading="first" />
          {!picture && noPicture && <figcaption>{noPicture}</figcaption>}
        </figure>
        <div>
          {page.summary && (
            <p className="lede" dir="auto">
              {page.summary}
            </p>
          )}
          <TermsList items={facts} />
          {page.price && <p className="price">{page.price}</p>}
          <div className="buttons">
            <a className="button" href={enquire.quote}>
              {i18n.t('Request a Quote')}
            </a>
            {enquire.whatsApp && (
              <a className="button quiet" href={enquire.whatsApp} target="_blank" rel="noopener">
                <Icon name="chat" />
                {i18n.t('Ask on WhatsApp')}
              </a>
            )}
          </div>
        </div>
      </section>
    </>
  );
}
