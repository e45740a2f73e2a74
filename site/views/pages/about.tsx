import { paths } from '@joinery/shared/routes/paths';
import type { AboutPage } from '@joinery/shared/site/pages/about';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { ButtonLinks } from '../parts/button-links.tsx';
import { Cards } from '../parts/cards.tsx';
import { ClosingCall } from '../parts/closing-call.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Framed } from '../parts/picture.tsx';
import { Prose } from '../parts/prose.tsx';
import { Questions } from '../parts/questions.tsx';
import { Section } from '../parts/section.tsx';
import { Signposts } from '../parts/signposts.tsx';
import { TermsList } from '../parts/terms-list.tsx';

export function About({ page }: { page: AboutPage }): ReactNode {
  const { i18n } = useLingui();
  const { picture } = page.hero;
  const team = page.team.items.map((member) => ({
    label: member.name,
    href: undefined,
    kicker: member.role,
    text: member.bio,
    picture: member.picture,
  }));
  return (
    <>
      <PageHero page={page} look="centred">
        {picture && (
          <Framed
            picture={picture}
            sizes="(min-width: 90em) 68rem, (min-width: 56em) 76vw, 100vw"
            loading="first"
          />
        )}
      </PageHero>
      <div className="section reading">
        <div className="stack story">
          <Prose html={page.story} />
          <ButtonLinks actions={[{ label: i18n.t('Get in Touch'), href: paths.contact }]} />
        </div>
        <section className="panel stack">
          <h2 dir="auto">{page.facts.title}</h2>
          <TermsList items={page.facts.items} />
        </section>
      </div>
      <Section title={page.team.title}>
        <Cards cards={team} grid="team" empty={i18n.t('No team members found.')} />
      </Section>
      <Questions questions={page.faq} />
      <Signposts title={i18n.t('Explore More')} to={['products', 'contact', 'blog']} />
      <ClosingCall
        closing={page.closing}
        links={[
          { label: i18n.t('Contact Us'), href: paths.contact },
          { label: i18n.t('Browse Our Collections'), href: paths.products },
        ]}
      />
    </>
  );
}
