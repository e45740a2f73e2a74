import type { Link } from '@joinery/shared/html/safe-href';
import { paths } from '@joinery/shared/routes/paths';
import { shortWeek } from '@joinery/shared/site/company/hours';
import type { Chrome } from '@joinery/shared/site/pages/chrome';
import type { ReactNode } from 'react';
import { ContactLines } from '../parts/contact-lines.tsx';
import { LinkItems } from './navigation.tsx';

const companyLinks: Link[] = [
  { label: 'Home', href: paths.home },
  { label: 'About', href: paths.about },
  { label: 'Products', href: paths.products },
  { label: 'Building Maintenance', href: paths.maintenance },
  { label: 'Blog', href: paths.blog },
  { label: 'Contact', href: paths.contact },
];

const legalLinks: Link[] = [
  { label: 'Privacy Policy', href: paths.privacy },
  { label: 'Terms of Service', href: paths.terms },
];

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
  const { company } = chrome;
  return (
    <footer className="site-footer dark">
      <div className="footer-columns">
        <div className="footer-name">
          <p dir="auto">{company.name}</p>
          <p dir="auto">{company.tagline}</p>
          <dl className="footer-hours">
            {shortWeek(company.hours).map(({ days, text }) => (
              <div key={days}>
                <dt>{days}</dt>
                <dd>
                  <bdi>{text}</bdi>
                </dd>
              </div>
            ))}
          </dl>
        </div>
        <Column title="Company" links={companyLinks} />
        <Column title="Popular Products" links={chrome.popularProducts} />
        <div className="footer-contact">
          <h2 className="label">The Workshop</h2>
          <ContactLines company={company} />
        </div>
      </div>
      <ul className="footer-foot">
        <LinkItems links={[...company.socialLinks, ...legalLinks]} />
      </ul>
    </footer>
  );
}
