import type { LegalPage } from '@joinery/shared/pages/legal';
import type { ReactNode } from 'react';
import { PageHero } from '../parts/page-hero.tsx';
import { Prose } from '../parts/prose.tsx';
import { Questions } from '../parts/questions.tsx';

export function Legal({ page }: { page: LegalPage }): ReactNode {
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
