import type { MaintenancePage } from '@joinery/shared/site/pages/maintenance';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { ClosingCall } from '../parts/closing-call.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Questions } from '../parts/questions.tsx';
import { Section } from '../parts/section.tsx';

export function Maintenance({ page }: { page: MaintenancePage }): ReactNode {
  const { i18n } = useLingui();
  const quote = { label: i18n.t('Request a Quote'), href: page.enquire.quote };
  return (
    <>
      <PageHero page={page} quote={quote} />
      <Section title={i18n.t('What we look after')}>
        <Cards
          cards={page.services}
          grid="catalogue"
          empty={i18n.t('No maintenance services available at the moment.')}
        />
      </Section>
      <Questions questions={page.faq} />
      <ClosingCall closing={page.closing} links={[quote]} />
    </>
  );
}
