import type { Link } from '@joinery/shared/html/safe-href';
import { paths } from '@joinery/shared/routes/paths';
import { shortWeek } from '@joinery/shared/site/company/hours';
import type { Chrome } from '@joinery/shared/site/pages/chrome';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { ContactLines } from '../parts/contact-lines.tsx';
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
  const { company } = chrome;
  const companyLinks: Link[] = [
    { label: i18n.t('Home'), href: paths.home },
    { label: i18n.t('About'), href: paths.about },
    { label: i18n.t('Products'), href: paths.products },
    { label: i18n.t('Building Maintenance'), href: paths.maintenance },
    { label: i18n.t('Blog'), href: paths.blog },
    { label: i18n.t('Contact'), href: paths.contact },
  ];
  const legalLinks: Link[] = [
    { label: i18n.t('Privacy Policy'), href: paths.privacy },
    { label: i18n.t('Terms of Service'), href: paths.terms },
  ];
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
        </div>
        <Column title={i18n.t('Company')} links={companyLinks} />
        <Column title={i18n.t('Popular Products')} links={chrome.popularProducts} />
        <div className="footer-contact">
          <h2 className="label">{i18n.t('The Workshop')}</h2>
          <ContactLines company={company} />
        </div>
      </div>
      <ul className="footer-foot">
        <LinkItems links={[...company.socialLinks, ...legalLinks]} />
      </ul>
    </footer>
  );
}
