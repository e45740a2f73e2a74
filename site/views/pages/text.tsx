import type { TextPage } from '@joinery/shared/site/pages/text-pages';
import type { ReactNode } from 'react';
import { PageHero } from '../parts/page-hero.tsx';
import { Prose } from '../parts/prose.tsx';
import { Questions } from '../parts/questions.tsx';

export function Text({ page }: { page: TextPage }): ReactNode {
  return (
    <>
      <PageHero page={page} />
      <div className="section opening">
        <Prose html={page.body} />
      </div>
      <Questions questions={page.faq} />
    </>
  );
}
