import type { Link } from '@joinery/shared/html/safe-href';
import type { Closing } from '@joinery/shared/pages/page';
import type { ReactNode } from 'react';

/** The first link is the main button. */
export function ClosingCall({ closing, links }: { closing: Closing; links: Link[] }): ReactNode {
  return (
    <section className="section closing">
      <div>
        <h2 dir="auto">{closing.title}</h2>
        <p dir="auto">{closing.text}</p>
      </div>
      <div className="buttons">
        {links.map(({ label, href }, index) => (
          <a key={label} className={index === 0 ? 'button' : 'button quiet'} href={href}>
            {label}
          </a>
        ))}
      </div>
    </section>
  );
}
