import { adminPath, serviceWorkerPath } from '@joinery/shared/routes/admin-paths';
import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { Workbox } from 'workbox-window';
import { canWorkOffline } from './offline-support.ts';

function offerUpdate(workbox: Workbox): void {
  // Open forms are kept as drafts, so the reload loses no typing.
  function update(): void {
    workbox.addEventListener('controlling', () => location.reload());
    workbox.messageSkipWaiting();
  }
  notifications.show({
    id: 'update',
    autoClose: false,
    message: (
      <Group justify="space-between">
        A new version is ready.
        <Button onClick={update}>Update</Button>
      </Group>
    ),
  });
}

export function registerServiceWorker(): void {
  if (!canWorkOffline || import.meta.env.DEV) return;
  const workbox = new Workbox(serviceWorkerPath, { scope: adminPath });
  workbox.addEventListener('waiting', () => offerUpdate(workbox));

  // Without a signal either call fails, and is simply made again the next time.
  workbox.register().catch(() => undefined);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}
