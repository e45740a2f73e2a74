import type { Download } from '@joinery/shared/site/pages/downloads';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Section } from './section.tsx';

const sheet = 'M14 3H6v18h12V7zM14 3v4h4M12 10.5V17M9.3 14.5L12 17l2.7-2.5';

export function Downloads({ downloads }: { downloads: Download[] }): ReactNode {
  const { i18n } = useLingui();
  if (downloads.length === 0) return null;
  return (
    <Section title={i18n.t('Downloads')} look="aside">
      <ul className="downloads">
        {downloads.map(({ id, title, href, fileName, note }) => (
          <li key={id} data-row={id}>
            <a href={href} download={fileName}>
              <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={sheet} />
              </svg>
              <span>
                <bdi>{title}</bdi>
              </span>{' '}
              <small>{note}</small>
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}
