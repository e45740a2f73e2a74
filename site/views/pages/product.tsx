import type { ProductPage, Topics } from '@joinery/shared/site/pages/products';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { Downloads } from '../parts/downloads.tsx';
import { EntryHero } from '../parts/entry-hero.tsx';
import { ProjectCards } from '../parts/project-cards.tsx';
import { Prose } from '../parts/prose.tsx';
import { Section } from '../parts/section.tsx';
import { Signposts } from '../parts/signposts.tsx';
import { TextList } from '../parts/text-list.tsx';

function TopicsBlock({ topics: { title, columns, tags } }: { topics: Topics }): ReactNode {
  return (
    <section className="panel topics">
      <h2 dir="auto">{title}</h2>
      {columns.map((column) => (
        <TextList key={column.join()} items={column} look="ruled" />
      ))}
      {tags.length > 0 && <TextList items={tags} look="chips" />}
    </section>
  );
}

export function Product({ page }: { page: ProductPage }): ReactNode {
  const { i18n } = useLingui();
  return (
    <>
      <EntryHero
        page={page}
        galleryTitle={i18n.t('Gallery')}
        itemLabel={i18n.t('Product Name')}
        noPicture={i18n.t('No product images available')}
      />
      <div className="section reading">
        <Prose
          html={page.description}
          empty={i18n.t('No description available for this product.')}
        />
        {page.topics && <TopicsBlock topics={page.topics} />}
      </div>
      <Downloads downloads={page.downloads} />
      <ProjectCards projects={page.projects} look="dark" />
      {page.neighbours.length > 0 && (
        <Section title={i18n.t('More Designs')}>
          <Cards cards={page.neighbours} grid="tiles" />
        </Section>
      )}
      <Signposts title={i18n.t('Related Pages')} to={['products', 'contact', 'about']} />
    </>
  );
}
