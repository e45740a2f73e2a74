import type { ContactPage } from '@joinery/shared/site/pages/contact';
import type { ReactNode } from 'react';
import { ClosingCall } from '../parts/closing-call.tsx';
import { ContactLines } from '../parts/contact-lines.tsx';
import { EnquiryForm } from '../parts/enquiry-form.tsx';
import { PageHero } from '../parts/page-hero.tsx';
import { Questions } from '../parts/questions.tsx';
import { Section } from '../parts/section.tsx';
import { Signposts } from '../parts/signposts.tsx';
import { TermsList } from '../parts/terms-list.tsx';

export function Contact({ page }: { page: ContactPage }): ReactNode {
  const { company, map } = page;
  const hours = company.hours.map(({ day, text }) => ({
    title: day,
    text: text ?? 'Not available',
  }));
  return (
    <>
      <PageHero page={page} />
      <div className="section reading">
        <EnquiryForm page={page} />
        <div className="panel stack">
          <h2>Contact Information</h2>
          <ContactLines company={company} />
          <h2>Business Hours</h2>
          <TermsList items={[...hours, ...page.facts]} />
        </div>
      </div>
      <Section
        title="Find Us"
        more={map.directions && { label: 'Get directions', href: map.directions }}
      >
        {/* `client/map.ts` swaps the link for the map, so its provider hears nothing until then. */}
        <div className="map" data-map={map.embed}>
          <a className="button quiet" href={map.directions}>
            Show the map
          </a>
        </div>
      </Section>
      <Questions questions={page.faq} />
      <Signposts title="Explore More" to={['products', 'about', 'blog']} />
      <ClosingCall
        closing={page.closing}
        links={[{ label: 'Request a Custom Quote', href: page.enquire.quote }]}
      />
    </>
  );
}
