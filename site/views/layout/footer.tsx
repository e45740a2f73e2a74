import type { Link } from '@joinery/shared/html/safe-href';
import { shortWeek } from '@joinery/shared/site/company/hours';
import type { Chrome } from '@joinery/shared/site/pages/chrome';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { ContactLines } from '../parts/contact-lines.tsx';
import { Registration } from '../parts/registration.tsx';
import { Announcements } from './announcements.tsx';
import { LinkItems } from './navigation.tsx';

function Column({ title, links }: { title: string; links: Link[] }): ReactNode {
  if (links.length === 0) return null;
  return (
    <nav aria-label={title}>
      <h2 className="label">{title}</h2>
      <ul>
        <LinkItems links={links} />
      </ul>
    </nav>
  );
}

export function Footer({ chrome }: { chrome: Chrome }): ReactNode {
  const { i18n } = useLingui();
  const { company, navigation } = chrome;
  return (
    <footer className="site-footer dark">
      <div className="footer-columns">
        <div className="footer-name">
          <p dir="auto">{company.name}</p>
          <p dir="auto">{company.tagline}</p>
          <dl className="footer-hours">
            {shortWeek(company.hours, i18n).map(({ days, text }) => (
              <div key={days}>
                <dt>{days}</dt>
                <dd>
                  <bdi>{text}</bdi>
                </dd>
              </div>
            ))}
          </dl>
          <Announcements specials={company.specialHours} />
        </div>
        <Column title={i18n.t('Company')} links={navigation.footer} />
        <Column title={i18n.t('Popular Products')} links={navigation.popular} />
        <div className="footer-contact">
          <h2 className="label">{i18n.t('The Workshop')}</h2>
          <ContactLines company={company} />
          <Registration company={company} />
        </div>
      </div>
      <ul className="footer-foot">
        <LinkItems links={[...company.socialLinks, ...navigation.legal]} />
      </ul>
    </footer>
  );
}
