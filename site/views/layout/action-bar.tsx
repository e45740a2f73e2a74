import type { Enquire } from '@joinery/shared/site/pages/page';
import type { ReactNode } from 'react';
import { Icon } from '../parts/icon.tsx';

/** The contact buttons, within thumb reach on a phone. A wider screen shows only the chat link. */
export function ActionBar({ enquire }: { enquire: Enquire }): ReactNode {
  return (
    <aside className="action-bar" aria-label="Get in touch">
      {enquire.call && (
        <a href={enquire.call}>
          <Icon name="phone" />
          Call
        </a>
      )}
      {enquire.whatsApp && (
        <a className="chat-link" href={enquire.whatsApp} target="_blank" rel="noopener">
          <Icon name="chat" />
          WhatsApp
        </a>
      )}
      <a className="quote-link" href={enquire.quote}>
        <Icon name="rule" />
        Quote
      </a>
    </aside>
  );
}
