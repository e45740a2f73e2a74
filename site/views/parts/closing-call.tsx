import type { Closing } from '@joinery/shared/site/pages/page';
import type { ReactNode } from 'react';
import { ButtonLinks, type Action } from './button-links.tsx';

interface ClosingCallProps {
  closing: Closing;
  links: Action[];
  children?: ReactNode;
}

export function ClosingCall({ closing, links, children }: ClosingCallProps): ReactNode {
  return (
    <section className="section closing">
      <div>
        <h2 dir="auto">{closing.title}</h2>
        <p dir="auto">{closing.text}</p>
      </div>
      <ButtonLinks actions={links} />
      {children}
    </section>
  );
}
