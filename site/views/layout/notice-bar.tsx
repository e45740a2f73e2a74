import type { Chrome } from '@joinery/shared/site/pages/chrome';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';

/** It is in the page's HTML and cannot be dismissed, so nothing moves after the page is drawn. */
export function NoticeBar({ chrome: { notices } }: { chrome: Chrome }): ReactNode {
  const { i18n } = useLingui();
  if (notices.length === 0) return null;
  return (
    <aside className="notice-bar" aria-label={i18n.t('Notices')}>
      {notices.map(({ key, heading, text, href }) => (
        <p key={key} dir={heading ? undefined : 'auto'}>
          {heading && (
            <>
              <strong>
                <bdi>{heading}</bdi>
              </strong>{' '}
            </>
          )}
          {href ? <a href={href}>{text}</a> : text}
        </p>
      ))}
    </aside>
  );
}
