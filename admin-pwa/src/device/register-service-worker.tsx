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
    // Another tab may have taken it already.
    void navigator.serviceWorker
      .getRegistration()
      .then((found) => found?.waiting ?? location.reload());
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

  // Once another tab has taken an update, this one's unloaded screens are gone from the cache.
  workbox.addEventListener('controlling', ({ isUpdate, isExternal }) => {
    if (isUpdate || isExternal) addEventListener('vite:preloadError', () => location.reload());
  });

  // Without a signal either call fails, and is simply made again the next time.
  workbox.register().catch(() => undefined);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}
