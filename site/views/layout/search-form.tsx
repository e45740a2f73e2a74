import { paths } from '@joinery/shared/routes/paths';
import { queryLimit } from '@joinery/shared/site/search/format';
import { useLingui } from '@lingui/react';
import type { ReactNode } from 'react';

export function SearchForm(): ReactNode {
  const { i18n } = useLingui();
  return (
    <search className="search-form">
      <form className="field" action={paths.search}>
        <input
          type="search"
          name="q"
          aria-label={i18n.t('Search this site')}
          placeholder={i18n.t('Doors, teak, kitchen…')}
          dir="auto"
          maxLength={queryLimit}
          autoComplete="off"
        />
        <button className="button" type="submit">
          {i18n.t('Search')}
        </button>
      </form>
    </search>
  );
}
