import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Alert, Container, Stack, Tabs, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import { LogoutButton } from '../auth/logout-button.tsx';
import { canWorkOffline } from '../device/offline-support.ts';
import { SyncStatus } from '../status/sync-status.tsx';
import classes from './dashboard.module.css';
import { sections } from './sections.ts';

export function Dashboard(): ReactNode {
  const navigate = useNavigate();
  const { section: path = sections[0].path } = useParams();
  const section = sections.find((candidate) => candidate.path === path);
  if (!section) return <Navigate to={adminPath} replace />;

  return (
    <Tabs value={path} onChange={(chosen) => void navigate(`${adminPath}/${chosen}`)}>
      <title>{`${section.title} · Admin Dashboard`}</title>
      <header className={classes.header}>
        <div className={classes.bar}>
          <h1>Admin Dashboard</h1>
          <SyncStatus sections={sections} />
          <LogoutButton />
        </div>
        <Tabs.List className={classes.tabs} aria-label="Sections">
          {sections.map((tab) => (
            <Tabs.Tab key={tab.path} value={tab.path}>
              {tab.title}
            </Tabs.Tab>
          ))}
        </Tabs.List>
      </header>
      <Container component="main" size="lg" py="lg">
        <Tabs.Panel value={path}>
          <Stack>
            {!canWorkOffline && (
              <Alert color="yellow">
                This address is not secure (HTTPS), so the app cannot be installed or opened without
                a connection. Your changes are still kept on this device until they are sent.
              </Alert>
            )}
            <div>
              <Title order={2}>{section.title}</Title>
              <Text c="dimmed">{section.description}</Text>
            </div>
            <section.Screen />
          </Stack>
        </Tabs.Panel>
      </Container>
    </Tabs>
  );
}
