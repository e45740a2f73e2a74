import { mayWrite } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { useRole } from '../data/use-role.ts';
import { LogoutButton } from '../features/auth/logout-button.tsx';
import { SearchButton } from '../features/search/search-button.tsx';
import { AddPhotosButton } from '../features/uploads/add-photos-button.tsx';
import { AccountButton } from './account-button.tsx';
import classes from './dashboard.module.css';
import { useNavigation } from './navigation/places.ts';
import { headingId } from './section-heading.tsx';
import { SyncStatus } from './sync-status.tsx';

/** This is a dialog and has no link in the navigation, but Search finds it as it does a section. */
const sampleContent = {
  path: 'today?sample',
  title: i18n.t('Sample content'),
  description: i18n.t(
    'Remove the made-up products, posts and details that a new site starts with.',
  ),
};

/** Following the link would add a step to the history, which Back would then have to undo. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById(headingId)?.focus();
}

export function Header({ hasAccountButton }: { hasAccountButton: boolean }): ReactNode {
  const { sections } = useNavigation();
  const mayRemoveSample = mayWrite(useRole(), 'site_settings');
  const searched = useMemo(
    () => (mayRemoveSample ? [...sections, sampleContent] : sections),
    [sections, mayRemoveSample],
  );
  const has = (path: string): boolean => sections.some((section) => section.path === path);
  return (
    <header className={classes.header}>
      <a className={classes.skip} href={`#${headingId}`} onClick={skipToContent}>
        {i18n.t('Skip to content')}
      </a>
      <h1>{i18n.t('Admin Dashboard')}</h1>
      <SyncStatus />
      {/* Tools that work from every screen. */}
      {has('products') && <SearchButton sections={searched} />}
      {has('product-gallery') && <AddPhotosButton />}
      {hasAccountButton && <AccountButton />}
      <LogoutButton />
    </header>
  );
}
