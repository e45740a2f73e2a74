import type { ProductPage, Topics } from '@joinery/shared/site/pages/products';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { EntryHero } from '../parts/entry-hero.tsx';
import { Gallery } from '../parts/gallery.tsx';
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
  return (
    <>
      <EntryHero page={page} itemLabel="Product Name" noPicture="No product images available" />
      <div className="section reading">
        <Prose html={page.description} empty="No description available for this product." />
        {page.topics && <TopicsBlock topics={page.topics} />}
      </div>
      <Gallery title="Gallery" items={page.gallery} />
      {page.neighbours.length > 0 && (
        <Section title="More Designs">
          <Cards cards={page.neighbours} grid="tiles" />
        </Section>
      )}
      <Signposts title="Related Pages" to={['products', 'contact', 'about']} />
    </>
  );
}
