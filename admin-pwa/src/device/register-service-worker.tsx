import { adminPath, serviceWorkerPath } from '@joinery/shared/routes/admin-paths';
import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { Workbox } from 'workbox-window';
import { canWorkOffline } from './offline-support.ts';

const stalledMark = 'update-stalled';
const stalledAfter = 3000;

/** Open forms are kept as drafts, so the reload loses no typing. */
function takeUpdate(workbox: Workbox): void {
  workbox.addEventListener('controlling', () => location.reload());
  workbox.messageSkipWaiting();
  // Another tab may have taken it already.
  void navigator.serviceWorker
    .getRegistration()
    .then((found) => found?.waiting ?? location.reload());
}

function offerUpdate(workbox: Workbox): void {
  function update(): void {
    takeUpdate(workbox);
    // A request that reaches the old worker as it stops makes Chromium keep it for five minutes, or
    // until a navigation. That one may still get the old page, which then takes the update again.
    setTimeout(() => {
      sessionStorage.setItem(stalledMark, '');
      location.reload();
    }, stalledAfter);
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

  const hasStalled = stalledMark in sessionStorage;
  sessionStorage.removeItem(stalledMark);

  // Without a signal either call fails, and is simply made again the next time.
  workbox.register().then(
    () => hasStalled && takeUpdate(workbox),
    () => undefined,
  );
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}
