import type { BlogPage } from '@joinery/shared/site/pages/blog';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';

type PagingProps = BlogPage['paging'] & { label: string };

export function Paging({ number, total, newer, older, label }: PagingProps): ReactNode {
  const { i18n } = useLingui();
  if (total <= 1) return null;
  return (
    <nav className="paging" aria-label={label}>
      {newer && (
        <a className="button quiet" href={newer} rel="prev">
          {i18n.t('Newer')}
        </a>
      )}
      <p>{i18n.t('Page {number} of {total}', { number, total })}</p>
      {older && (
        <a className="button quiet" href={older} rel="next">
          {i18n.t('Older')}
        </a>
      )}
    </nav>
  );
}
