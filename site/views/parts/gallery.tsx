import type { GalleryItem } from '@joinery/shared/site/pages/entry-page';
import { useLingui } from '@lingui/react';
import type { CSSProperties, ReactNode } from 'react';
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

/** The stylesheet gives a row its height, and a picture's width follows from its shape. */
function sizesOf(ratio: number, isPaired: boolean): string {
  const width = (height: number): number => Math.min(92, Math.round(height * ratio));
  const [rem, vw] = isPaired ? [30, 35] : [20, 24];
  // oxlint-disable-next-line lingui/no-unlocalized-strings -- media queries
  return `(min-width: 86em) ${width(rem)}rem, (min-width: 48em) ${width(vw)}vw, ${width(60)}vw`;
}

export function Gallery({ title, items }: { title: string; items: GalleryItem[] }): ReactNode {
  if (items.length === 0) return null;
  // Two or four pictures are set in pairs, so that no row is left with a gap.
  const isPaired = [1, 2, 4].includes(items.length);

  return (
    <Section title={title}>
      <div className={isPaired ? 'gallery paired' : 'gallery'}>
        {items.map(({ picture, caption }, index) => {
          const ratio = Math.min(
            3,
            Math.max(0.5, picture ? picture.width / picture.height : 4 / 3),
          );
          const style: CSSProperties & { '--ratio': string } = { '--ratio': ratio.toFixed(3) };
          const sizes = sizesOf(ratio, isPaired);
          const framed = <Framed picture={picture} sizes={sizes} />;
          return (
            // oxlint-disable-next-line react/no-array-index-key -- rendered once, and pictures can repeat
            <figure key={index} style={style}>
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
