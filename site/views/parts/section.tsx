import type { Link } from '@joinery/shared/html/safe-href';
import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

interface SectionProps {
  title: string;
  /** `aside` sets the heading beside the content on a wide screen. */
  look?: 'plain' | 'tinted' | 'dark' | 'aside';
  /** Left out on a narrow screen, where its content is shown in another way. */
  isWideOnly?: boolean;
  /** A picture, which takes half of a wide screen. */
  beside?: ReactNode;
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

export function Section({
  title,
  look = 'plain',
  more,
  isWideOnly,
  beside,
  children,
}: SectionProps): ReactNode {
  const classes = ['section', look, beside && 'split', isWideOnly && 'wide-only'];
  return (
    <section className={classes.filter((name) => typeof name === 'string').join(' ')}>
      <div className="section-heading">
        <h2 dir="auto">{title}</h2>
        {more && <ArrowLink link={more} />}
      </div>
      {children}
      {beside}
    </section>
  );
}
