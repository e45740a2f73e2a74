import type { ProjectsPage } from '@joinery/shared/site/pages/projects';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { ClosingCall } from '../parts/closing-call.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Paging } from '../layout/paging.tsx';
import { ProjectGrid } from '../parts/project-cards.tsx';
import { Prose } from '../parts/prose.tsx';
import { Questions } from '../parts/questions.tsx';

function Filters({ filters }: Pick<ProjectsPage, 'filters'>): ReactNode {
  const { i18n } = useLingui();
  if (filters.length === 0) return null;
  return (
    <nav aria-label={i18n.t('Filter projects')}>
      <ul className="project-filters">
        {filters.map(({ label, href, count, isCurrent }) => (
          <li key={href}>
            <a href={href} aria-current={isCurrent || undefined}>
              <bdi>{label}</bdi> <small>{i18n.number(count)}</small>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Projects({ page }: { page: ProjectsPage }): ReactNode {
  const { i18n } = useLingui();
  return (
    <>
      <PageHero page={page} />
      <div className="section opening project-list">
        <Prose html={page.body} empty={page.empty} />
        <Filters filters={page.filters} />
        {page.cards.length > 0 && (
          <ProjectGrid cards={page.cards} isMain={!page.hero.picture} heading="h2" />
        )}
        <Paging {...page.paging} label={i18n.t('Pages of projects')} />
      </div>
      <Questions questions={page.faq} />
      <ClosingCall
        closing={page.closing}
        links={[{ label: i18n.t('Request a Quote'), href: page.enquire.quote }]}
      />
    </>
  );
}
