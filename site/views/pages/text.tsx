import type { TextPage } from '@joinery/shared/site/pages/text-pages';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Downloads } from '../parts/downloads.tsx';
import { Gallery } from '../parts/gallery.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Prose } from '../parts/prose.tsx';
import { Questions } from '../parts/questions.tsx';

export function Text({ page }: { page: TextPage }): ReactNode {
  const { i18n } = useLingui();
  return (
    <>
      <PageHero page={page} />
      <div className="section opening">
        <Prose html={page.body} />
        <Prose html={page.records} />
      </div>
      <Gallery title={i18n.t('Gallery')} items={page.gallery} />
      <Downloads downloads={page.downloads} />
      <Questions questions={page.faq} />
    </>
  );
}
