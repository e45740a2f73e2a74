import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { ActionIcon, Alert, Container, Stack, Tabs, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconUserCog } from '@tabler/icons-react';
import { Suspense, type ReactNode } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import { canWorkOffline } from '../data/offline-support.ts';
import { LogoutButton } from '../features/auth/logout-button.tsx';
import { InstallBanner } from '../features/install/install-banner.tsx';
import { AddPhotosButton } from '../features/uploads/add-photos-button.tsx';
import { lazyPart } from '../ui/lazy-part.ts';
import classes from './dashboard.module.css';
import { sections } from './sections.ts';
import { SyncStatus } from './sync-status.tsx';

const Preferences = lazyPart(async () => (await import('./preferences.tsx')).Preferences);

function bringIntoView(tab: HTMLButtonElement | null): void {
  tab?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

export function Dashboard(): ReactNode {
  const navigate = useNavigate();
  const [isShowingPreferences, preferences] = useDisclosure();
  const { section: path = sections[0].path } = useParams();
  const section = sections.find((candidate) => candidate.path === path);
  if (!section) return <Navigate to={adminPath} replace />;

  return (
    <Tabs
      value={path}
      activateTabWithKeyboard={false}
      onChange={(chosen) => void navigate(`${adminPath}/${chosen}`)}
    >
      <title>{i18n.t('{title} · Admin Dashboard', { title: section.title })}</title>
      <header className={classes.header}>
        <div className={classes.bar}>
          <h1>{i18n.t('Admin Dashboard')}</h1>
          <SyncStatus />
          <LogoutButton />
        </div>
        <div className={classes.strip}>
          <Tabs.List className={classes.tabs} aria-label={i18n.t('Sections')}>
            {sections.map((tab) => (
              <Tabs.Tab
                key={tab.path}
                value={tab.path}
                rightSection={tab.Badge && <tab.Badge />}
                ref={tab === section ? bringIntoView : undefined}
              >
                {tab.title}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <AddPhotosButton />
          <ActionIcon aria-label={i18n.t('Account and app')} onClick={preferences.open}>
            <IconUserCog size={22} />
          </ActionIcon>
        </div>
      </header>
      <Suspense>{isShowingPreferences && <Preferences onClose={preferences.close} />}</Suspense>
      <Container component="main" size="lg" py="lg">
        <Tabs.Panel value={path}>
          <Stack>
            {!canWorkOffline && (
              <Alert color="yellow">
                {i18n.t(
                  'This address is not secure (HTTPS), so the app cannot be installed or opened without a connection. Your changes are still kept on this device until they are sent.',
                )}
              </Alert>
            )}
            {section === sections[0] && <InstallBanner />}
            <div>
              <Title order={2}>{section.title}</Title>
              <Text c="dimmed">{section.description}</Text>
            </div>
            <Suspense key={path}>
              <section.Screen />
            </Suspense>
          </Stack>
        </Tabs.Panel>
      </Container>
    </Tabs>
  );
}
