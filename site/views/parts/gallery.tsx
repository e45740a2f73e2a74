import type { GalleryItem } from '@joinery/shared/site/pages/gallery';
import { useLingui } from '@lingui/react';
import type { CSSProperties, ReactNode } from 'react';
import { IconButton } from './icon.tsx';
import { Framed } from './picture.tsx';
import { Section } from './section.tsx';

/** Filled by `client/lightbox.ts`. Without script, each picture links to its own file. */
export function Lightbox(): ReactNode {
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

export function ratioOf({ picture }: GalleryItem): number {
  return Math.min(3, Math.max(0.5, picture ? picture.width / picture.height : 4 / 3));
}

export function ratioStyle(ratio: number): CSSProperties & { '--ratio': string } {
  return { '--ratio': ratio.toFixed(3) };
}

interface PhotoProps {
  item: GalleryItem;
  sizes: string;
  loading?: 'first' | 'lazy';
}

/** A picture and its caption. Inside a `.gallery`, it opens in the lightbox. */
export function Photo({ item, ...loading }: PhotoProps): ReactNode {
  const { picture, caption } = item;
  const framed = <Framed picture={picture} {...loading} />;
  return (
    <figure style={ratioStyle(ratioOf(item))}>
      {picture ? <a href={picture.src}>{framed}</a> : framed}
      {caption && <figcaption dir="auto">{caption}</figcaption>}
    </figure>
  );
}

/** The stylesheet gives a row its height, and a picture's width follows from its shape. */
function sizesOf(ratio: number, isPaired: boolean): string {
  const width = (height: number): number => Math.min(92, Math.round(height * ratio));
  const [rem, vw] = isPaired ? [30, 35] : [20, 24];
  return `(min-width: 86em) ${width(rem)}rem, (min-width: 56em) ${width(vw)}vw, 100vw`;
}

export function PhotoRows({ items }: { items: GalleryItem[] }): ReactNode {
  // Two or four pictures are set in pairs, so that no row is left with a gap.
  const isPaired = [1, 2, 4].includes(items.length);
  return (
    <div className={isPaired ? 'gallery paired' : 'gallery'}>
      {items.map((item, index) => (
        // oxlint-disable-next-line react/no-array-index-key -- rendered once, and pictures can repeat
        <Photo key={index} item={item} sizes={sizesOf(ratioOf(item), isPaired)} />
      ))}
    </div>
  );
}

interface GalleryProps {
  title: string;
  items: GalleryItem[];
  /** False where another gallery of the page has it. */
  hasLightbox?: boolean;
}

export function Gallery({ title, items, hasLightbox = true }: GalleryProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <Section title={title}>
      <PhotoRows items={items} />
      {hasLightbox && <Lightbox />}
    </Section>
  );
}
