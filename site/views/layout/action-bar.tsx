import type { Enquire } from '@joinery/shared/site/pages/page';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Icon } from '../parts/icon.tsx';

/** The script fills this in. */
const marks = { campaign: '{campaign}' };

/** The contact buttons, within thumb reach on a phone. A wider screen shows only the chat link. */
export function ActionBar({ enquire }: { enquire: Enquire & { form?: string } }): ReactNode {
  const { i18n } = useLingui();
  return (
    <aside className="action-bar" aria-label={i18n.t('Get in touch')}>
      {enquire.call && (
        <a href={enquire.call}>
          <Icon name="phone" />
          {i18n.t('Call')}
        </a>
      )}
      {enquire.whatsApp && (
        <a
          className="chat-link"
          href={enquire.whatsApp}
          target="_blank"
          rel="noopener"
          data-campaign={i18n.t('Campaign: {campaign}', marks)}
        >
          <Icon name="chat" />
          {i18n.t('WhatsApp')}
        </a>
      )}
      <a className="quote-link" href={enquire.form ?? enquire.quote}>
        <Icon name="rule" />
        {i18n.t('Quote')}
      </a>
    </aside>
  );
}
