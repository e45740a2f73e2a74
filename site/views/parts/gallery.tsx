import type { GalleryItem } from '@joinery/shared/site/pages/entry-page';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { IconButton } from './icon.tsx';
import { Framed } from './picture.tsx';
import { Section } from './section.tsx';

/** Filled by `client/lightbox.ts`. Without script, each picture links to its own file. */
function Lightbox(): ReactNode {
  const { i18n } = useLingui();
  return (
    <dialog className="lightbox dark" aria-label={i18n.t('Enlarged picture')}>
      <IconButton icon="close" value="close" label={i18n.t('Close')} />
      <IconButton icon="next" value="previous" label={i18n.t('Previous picture')} />
      <IconButton icon="next" value="next" label={i18n.t('Next picture')} />
      <div className="lightbox-stage" />
      <p aria-live="polite" />
    </dialog>
  );
}

export function Gallery({ title, items }: { title: string; items: GalleryItem[] }): ReactNode {
  if (items.length === 0) return null;
  // Two or four pictures are set in pairs, so that no row is left with a gap.
  const isPaired = [1, 2, 4].includes(items.length);
  const sizes = isPaired ? '(min-width: 86em) 40rem, 46vw' : '(min-width: 48em) 31vw, 46vw';

  return (
    <Section title={title}>
      <div className={isPaired ? 'gallery paired' : 'gallery'}>
        {items.map(({ picture, caption }, index) => {
          const framed = <Framed picture={picture} sizes={sizes} />;
          return (
            // oxlint-disable-next-line react/no-array-index-key -- rendered once, and pictures can repeat
            <figure key={index}>
              {picture ? <a href={picture.src}>{framed}</a> : framed}
              {caption && <figcaption dir="auto">{caption}</figcaption>}
            </figure>
          );
        })}
      </div>
      <Lightbox />
    </Section>
  );
}
