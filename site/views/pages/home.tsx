import { paths } from '@joinery/shared/routes/paths';
import type { HomePage } from '@joinery/shared/site/pages/home';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Cards } from '../parts/cards.tsx';
import { ClosingCall } from '../parts/closing-call.tsx';
import { Cover } from '../parts/cover.tsx';
import { Items } from '../parts/items.tsx';
import { HeroWords } from '../parts/page-hero.tsx';
import { ProjectCards } from '../parts/project-cards.tsx';
import { Questions } from '../parts/questions.tsx';
import { Reviews } from '../parts/reviews.tsx';
import { ArrowLink, Section } from '../parts/section.tsx';

export function Home({ page }: { page: HomePage }): ReactNode {
  const { i18n } = useLingui();
  const { services, products, steps, posts, enquire } = page;
  return (
    <>
      <Cover picture={page.hero.picture}>
        <HeroWords
          hero={page.hero}
          quote={{ label: i18n.t('Request a Quote'), href: enquire.quote }}
        />
      </Cover>
      <div className="section opening">
        <Items items={page.facts} look="facts" />
      </div>
      <ProjectCards projects={page.projects} look="dark" />
      {services.items.length > 0 && (
        <Section title={services.title}>
          <Cards cards={services.items} grid="services">
            <li className="card-note">
              <p>{i18n.t('Something else in timber?')}</p>
              <ArrowLink link={{ label: i18n.t('Ask the workshop'), href: enquire.quote }} />
            </li>
          </Cards>
        </Section>
      )}
      <Section
        title={products.title}
        look="tinted"
        more={{ label: i18n.t('View All Products'), href: paths.products }}
      >
        <Cards
          cards={products.items}
          grid="tiles"
          empty={i18n.t('No products available at the moment')}
        />
      </Section>
      <Reviews reviews={page.reviews} />
      <Section title={steps.title} look="dark">
        <Items items={steps.items} look="steps" />
      </Section>
      <Section title={posts.title} more={{ label: i18n.t('All Articles'), href: paths.blog }}>
        <Cards
          cards={posts.items}
          grid="posts"
          empty={i18n.t('No blog posts available at the moment')}
        />
      </Section>
      <Questions questions={page.faq} />
      <ClosingCall
        closing={page.closing}
        links={[{ label: i18n.t('Request a Custom Quote'), href: enquire.quote }]}
      />
    </>
  );
}
