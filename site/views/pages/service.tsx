import { paths } from '@joinery/shared/routes/paths';
import type { ServicePage } from '@joinery/shared/site/pages/maintenance';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { Downloads } from '../parts/downloads.tsx';
import { EntryHero } from '../parts/entry-hero.tsx';
import { Prose } from '../parts/prose.tsx';
import { Section } from '../parts/section.tsx';

export function Service({ page }: { page: ServicePage }): ReactNode {
  const { i18n } = useLingui();
  return (
    <>
      <EntryHero
        page={page}
        galleryTitle={i18n.t('Service Gallery')}
        itemLabel={i18n.t('Service')}
      />
      <div className="section reading">
        <Prose
          html={page.description}
          empty={i18n.t('Tell us what needs doing, and we will come and look.')}
        />
      </div>
      <Downloads downloads={page.downloads} />
      {page.neighbours.length > 0 && (
        <Section
          title={i18n.t('Other Services')}
          look="tinted"
          more={{ label: i18n.t('All Services'), href: paths.maintenance }}
        >
          <Cards cards={page.neighbours} grid="tiles" />
        </Section>
      )}
    </>
  );
}
