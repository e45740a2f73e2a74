import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Alert, Stack } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { canWorkOffline } from '../data/offline-support.ts';
import { OfferedInstall } from '../features/install/offered-install.tsx';
import { lazyPart } from '../ui/lazy-part.ts';
import { Redirect, useLocation } from '../ui/router.tsx';
import { AccountButton } from './account-button.tsx';
import classes from './dashboard.module.css';
import { Header } from './header.tsx';
import { BottomBar } from './navigation/bottom-bar.tsx';
import { LinkList } from './navigation/link-list.tsx';
import { useNavigation } from './navigation/places.ts';
import { Sidebar } from './navigation/sidebar.tsx';
import { SectionHeading } from './section-heading.tsx';
import { sections } from './sections.ts';
import { WarmUp } from './start-warm-up.ts';

/** `global.css` makes room for the bottom bar at the same width. */
const phone = '(width < 44em)';

const OutsideRole = lazyPart(async () => (await import('./outside-role.tsx')).OutsideRole);

/** `path` is the address under /admin. */
export function Dashboard({ path: wanted }: { path: string | undefined }): ReactNode {
  const isPhone = useMediaQuery(phone, false, { getInitialValueInEffect: false });
  const { sections: own, phonePlaces } = useNavigation();
  const { arrival, search } = useLocation();
  const [home = sections[0]] = own;
  const path = wanted ?? home.path;
  const section = own.find((candidate) => candidate.path === path);
  const list = section ? undefined : phonePlaces.find((place) => place.path === path);
  const lacked = section ? undefined : sections.find((candidate) => candidate.path === path);
  // Logging in returns to the last screen, which on a shared tablet was somebody else's.
  const isUnasked = lacked === sections[0] || (arrival === 'replace' && search === '');
  const shown = section ?? list ?? (wanted && isUnasked ? undefined : lacked);
  if (!shown) return <Redirect to={adminPath} />;

  const hasMore = phonePlaces.some((place) => place.path === 'more');
  return (
    <>
      <WarmUp sections={own} />
      <Header hasAccountButton={!isPhone || !hasMore} />
      <div className={classes.body}>
        {isPhone ? <BottomBar path={path} /> : <Sidebar path={path} />}
        <Stack component="main" className={classes.main}>
          {!canWorkOffline && (
            <Alert color="yellow">
              {i18n.t(
                'This address is not secure (HTTPS), so the app cannot be installed or opened without a connection. Your changes are still kept on this device until they are sent.',
              )}
            </Alert>
          )}
          <SectionHeading path={path} title={shown.title} description={section?.description} />
          {section === home && <OfferedInstall />}
          {section && <section.Screen />}
          {shown === lacked && <OutsideRole home={home} />}
          {list && <LinkList place={list} />}
          {isPhone && list?.name === 'more' && <AccountButton hasWords />}
        </Stack>
      </div>
    </>
  );
}
