/** Browsers give a plain HTTP address no service worker, unless it is on this machine. */
export const canWorkOffline = 'serviceWorker' in navigator;

/** Resolves to true once the whole app is cached, or to false at once if it never can be. */
export async function isInstalledForOffline(): Promise<boolean> {
  if (!canWorkOffline || import.meta.env.DEV) return false;
  await navigator.serviceWorker.ready;
  return true;
}

/** Absent over plain HTTP, and in some builds of WebKit. */
const storage = (): StorageManager | undefined => navigator.storage;

/** Asks the browser not to clear this app's storage when space runs low. */
export async function requestLastingStorage(): Promise<boolean> {
  return (
    (await storage()
      ?.persist()
      .catch(() => false)) ?? false
  );
}

/** Empty where the browser does not say. */
export async function storageUse(): Promise<StorageEstimate> {
  // Older browsers: Safari 16 has no estimate.
  const estimate = storage()?.estimate?.();
  return (await estimate?.catch(() => undefined)) ?? {};
}

/** Every browser on iOS is Safari underneath, and none of them says "Chrome". */
export function isSafari(): boolean {
  return /AppleWebKit/.test(navigator.userAgent) && !/Chrom/.test(navigator.userAgent);
}

/** Whether this is the installed app, and not a tab. */
export function isStandalone(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}
