import { dayName, hoursText } from '@joinery/shared/site/company/hours';
import type { ContactPage } from '@joinery/shared/site/pages/contact';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Announcements } from '../layout/announcements.tsx';
import { ClosingCall } from '../parts/closing-call.tsx';
import { ContactLines } from '../parts/contact-lines.tsx';
import { EnquiryForm } from '../parts/enquiry-form.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Questions } from '../parts/questions.tsx';
import { Section } from '../parts/section.tsx';
import { Signposts } from '../parts/signposts.tsx';
import { TermsList } from '../parts/terms-list.tsx';

export function Contact({ page }: { page: ContactPage }): ReactNode {
  const { i18n } = useLingui();
  const { company, map } = page;
  const hours = company.hours.map(({ day, text }) => ({
    title: dayName(day, i18n),
    text: text === undefined ? i18n.t('Not available') : hoursText(text, i18n),
  }));
  return (
    <>
      <PageHero page={page} />
      <div className="section reading">
        <EnquiryForm page={page} />
        <div className="panel stack">
          <h2>{i18n.t('Contact Information')}</h2>
          <ContactLines company={company} />
          <h2>{i18n.t('Business Hours')}</h2>
          <Announcements specials={company.specialHours} />
          <TermsList items={[...hours, ...page.facts]} />
        </div>
      </div>
      <Section
        title={i18n.t('Find Us')}
        more={map.directions && { label: i18n.t('Get directions'), href: map.directions }}
      >
        {/* `client/map.ts` swaps the link for the map, so its provider hears nothing until then. */}
        <div className="map" data-map={map.embed}>
          <a className="button quiet" href={map.directions}>
            {i18n.t('Show the map')}
          </a>
        </div>
      </Section>
      <Questions questions={page.faq} />
      <Signposts title={i18n.t('Explore More')} to={['products', 'about', 'blog']} />
      <ClosingCall
        closing={page.closing}
        links={[{ label: i18n.t('Request a Custom Quote'), href: page.enquire.quote }]}
      />
    </>
  );
}
