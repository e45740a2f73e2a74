import type { Closing } from '@joinery/shared/site/pages/page';
import type { ReactNode } from 'react';
import { ButtonLinks, type Action } from './button-links.tsx';

export function ClosingCall({ closing, links }: { closing: Closing; links: Action[] }): ReactNode {
  return (
    <section className="section closing">
      <div>
        <h2 dir="auto">{closing.title}</h2>
        <p dir="auto">{closing.text}</p>
      </div>
      <ButtonLinks actions={links} />
    </section>
  );
}
