import { i18n } from '@joinery/shared/i18n/i18n';
import type { MouseEvent, ReactNode } from 'react';
import { LogoutButton } from '../features/auth/logout-button.tsx';
import { SearchButton } from '../features/search/search-button.tsx';
import { AddPhotosButton } from '../features/uploads/add-photos-button.tsx';
import { AccountButton } from './account-button.tsx';
import classes from './dashboard.module.css';
import { headingId } from './section-heading.tsx';
import { sections } from './sections.ts';
import { SyncStatus } from './sync-status.tsx';

/** This is a dialog and has no link in the navigation, but Search finds it as it does a section. */
const sampleContent = {
  path: 'today?sample',
  title: i18n.t('Sample content'),
  description: i18n.t(
    'Remove the made-up products, posts and details that a new site starts with.',
  ),
};
const searched = [...sections, sampleContent];

/** Following the link would add a step to the history, which Back would then have to undo. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById(headingId)?.focus();
}

export function Header({ isPhone }: { isPhone: boolean }): ReactNode {
  return (
    <header className={classes.header}>
      <a className={classes.skip} href={`#${headingId}`} onClick={skipToContent}>
        {i18n.t('Skip to content')}
      </a>
      <h1>{i18n.t('Admin Dashboard')}</h1>
      <SyncStatus />
      {/* Tools that work from every screen. */}
      <SearchButton sections={searched} />
      <AddPhotosButton />
      {!isPhone && <AccountButton />}
      <LogoutButton />
    </header>
  );
}
