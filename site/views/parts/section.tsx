import type { Link } from '@joinery/shared/html/safe-href';
import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

interface SectionProps {
  title: string;
  /** `aside` sets the heading beside the content on a wide screen. */
  look?: 'plain' | 'tinted' | 'dark' | 'aside';
  more?: Link;
  children: ReactNode;
}

export function ArrowLink({ link }: { link: Link }): ReactNode {
  return (
    <a className="arrow-link" href={link.href}>
      <bdi>{link.label}</bdi>
      <Icon name="next" />
    </a>
  );
}

export function Section({ title, look = 'plain', more, children }: SectionProps): ReactNode {
  return (
    <section className={`section ${look}`}>
      <div className="section-heading">
        <h2 dir="auto">{title}</h2>
        {more && <ArrowLink link={more} />}
      </div>
      {children}
    </section>
  );
}
