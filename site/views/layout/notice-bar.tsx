import type { Chrome } from '@joinery/shared/site/pages/chrome';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Announcements } from './announcements.tsx';

/** It is in the page's HTML and cannot be dismissed, so nothing moves after the page is drawn. */
export function NoticeBar({ chrome: { notices, company } }: { chrome: Chrome }): ReactNode {
  const { i18n } = useLingui();
  if (notices.length + company.specialHours.length === 0) return null;
  return (
    <aside className="notice-bar" aria-label={i18n.t('Notices')}>
      {notices.map(({ id, lines, href }) => {
        const words = lines.map((line) => (
          <span key={line} dir="auto">
            {line}
          </span>
        ));
        return <p key={id}>{href ? <a href={href}>{words}</a> : words}</p>;
      })}
      <Announcements specials={company.specialHours} />
    </aside>
  );
}
