import type { Picture } from '@joinery/shared/photos/picture';
import type { ReactNode } from 'react';
import { useLanguage } from '../language.ts';
import { Banner } from './banner.tsx';

interface CoverProps {
  picture: Picture | undefined;
  /** The page's `h1`, and whatever goes with it: a `.label`, a `.lede`, buttons. */
  children: ReactNode;
}

/**
 * A full-width photograph. The words stand on a corner of paper cut out of it, so they can be read
 * whatever it shows. They take the corner that is further from its focal point.
 */
export function Cover({ picture, children }: CoverProps): ReactNode {
  const fromLeft = picture?.focus?.x ?? 50;
  // The page turns round in Arabic, but the photograph does not.
  const fromStart = useLanguage() === 'ar' ? 100 - fromLeft : fromLeft;
  return (
    <section className={picture ? 'hero cover' : 'hero'} data-end={fromStart < 45 ? '' : undefined}>
      <div className="hero-words">{children}</div>
      {picture && <Banner picture={picture} />}
    </section>
  );
}
