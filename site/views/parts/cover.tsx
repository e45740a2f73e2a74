import { languageOf } from '@joinery/shared/i18n/i18n';
import type { Picture } from '@joinery/shared/photos/picture';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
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
  const { i18n } = useLingui();
  const fromLeft = picture?.focus?.x ?? 50;
  // The page turns round in Arabic, but the photograph does not.
  const fromStart = languageOf(i18n) === 'ar' ? 100 - fromLeft : fromLeft;
  return (
    <section className={picture ? 'hero cover' : 'hero'} data-end={fromStart < 45 ? '' : undefined}>
      <div className="hero-words">{children}</div>
      {picture && <Banner picture={picture} />}
    </section>
  );
}
