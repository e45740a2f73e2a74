import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath, serviceWorkerPath } from '@joinery/shared/routes/admin-paths';
import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { Workbox } from 'workbox-window';
import { canWorkOffline } from '../../data/offline-support.ts';

const stalledMark = 'update-stalled';
const stalledAfter = 3000;

let registered: Workbox | undefined;

/** Open forms are kept as drafts, so the reload loses no typing. */
function takeUpdate(workbox: Workbox): void {
  workbox.addEventListener('controlling', () => location.reload());
  workbox.messageSkipWaiting();
  // If no worker is waiting, another tab has already activated it, so just reload.
  void navigator.serviceWorker
    .getRegistration()
    .then((found) => found?.waiting ?? location.reload());
}

function update(workbox: Workbox): void {
  takeUpdate(workbox);
  // If a request reaches the old worker as it stops, Chromium keeps that worker for five minutes or
  // until a navigation, so reload. The reload may still get the old page, which then finds
  // `stalledMark` and tries the update again.
  setTimeout(() => {
    sessionStorage.setItem(stalledMark, '');
    location.reload();
  }, stalledAfter);
}

function offerUpdate(workbox: Workbox): void {
  notifications.show({
    id: 'update',
    autoClose: false,
    message: (
      <Group justify="space-between" wrap="nowrap">
        {i18n.t('A new version is ready.')}
        <Button flex="none" onClick={() => update(workbox)}>
          {i18n.t('Update')}
        </Button>
      </Group>
    ),
  });
}

/** Whether a reload would load different scripts from those that are running. */
async function isStale(): Promise<boolean> {
  const running = document.querySelector('script[type=module]')?.getAttribute('src');
  const page = await fetch(adminPath, { cache: 'no-store' });
  const html = await page.text();
  return page.ok && html.includes('backend-settings') && !html.includes(running ?? '');
}

/**
 * Switches to the new version without asking, or starts fetching it. It never reloads into the same
 * version.
 */
export async function updateNow(): Promise<void> {
  if (await isStale()) return location.reload();
  if (!registered) return;
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.waiting) return update(registered);
  await registered.update();
}

export function registerServiceWorker(): void {
  if (!canWorkOffline || import.meta.env.DEV) return;
  const workbox = new Workbox(serviceWorkerPath, { scope: adminPath });
  registered = workbox;
  workbox.addEventListener('waiting', () => offerUpdate(workbox));

  // Once another tab has taken an update, the cache no longer has the scripts that this tab has yet
  // to load. Reload if one fails.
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
