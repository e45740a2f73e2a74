import type { Enquire } from '@joinery/shared/site/pages/page';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

/** The quote button, under this label, and the same request by WhatsApp. */
export function AskButtons({ enquire, label }: { enquire: Enquire; label: string }): ReactNode {
  const { i18n } = useLingui();
  return (
    <div className="buttons">
      <a className="button" href={enquire.quote}>
        {label}
      </a>
      {enquire.whatsApp && (
        <a className="button quiet" href={enquire.whatsApp} target="_blank" rel="noopener">
          <Icon name="chat" />
          {i18n.t('Ask on WhatsApp')}
        </a>
      )}
    </div>
  );
}
