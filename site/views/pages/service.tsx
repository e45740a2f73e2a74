import { paths } from '@joinery/shared/routes/paths';
import type { ServicePage } from '@joinery/shared/site/pages/maintenance';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { EntryHero } from '../parts/entry-hero.tsx';
import { Gallery } from '../parts/gallery.tsx';
import { Prose } from '../parts/prose.tsx';
import { Section } from '../parts/section.tsx';

export function Service({ page }: { page: ServicePage }): ReactNode {
  return (
    <>
      <EntryHero page={page} itemLabel="Service" />
      <div className="section reading">
        <Prose
          html={page.description}
          empty="Tell us what needs doing, and we will come and look."
        />
      </div>
      <Gallery title="Service Gallery" items={page.gallery} />
      {page.neighbours.length > 0 && (
        <Section
          title="Other Services"
          look="tinted"
          more={{ label: 'All Services', href: paths.maintenance }}
        >
          <Cards cards={page.neighbours} grid="tiles" />
        </Section>
      )}
    </>
  );
}
