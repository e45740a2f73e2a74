import type { MaintenancePage } from '@joinery/shared/site/pages/maintenance';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { ClosingCall } from '../parts/closing-call.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Questions } from '../parts/questions.tsx';
import { Section } from '../parts/section.tsx';

export function Maintenance({ page }: { page: MaintenancePage }): ReactNode {
  const quote = { label: 'Request a Quote', href: page.enquire.quote };
  return (
    <>
      <PageHero page={page} quote={quote} />
      <Section title="What we look after">
        <Cards
          cards={page.services}
          grid="catalogue"
          empty="No maintenance services available at the moment."
        />
      </Section>
      <Questions questions={page.faq} />
      <ClosingCall closing={page.closing} links={[quote]} />
    </>
  );
}
