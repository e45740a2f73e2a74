/** Browsers give a plain HTTP address no service worker, unless it is on this machine. */
export const canWorkOffline = 'serviceWorker' in navigator;

/** Resolves once the whole app is on the device; at once, to false, if it never can be. */
export async function isInstalledForOffline(): Promise<boolean> {
  if (!canWorkOffline || import.meta.env.DEV) return false;
  await navigator.serviceWorker.ready;
  return true;
}

/** Asks the browser not to clear this app's storage when space runs low. */
export async function requestLastingStorage(): Promise<boolean> {
  return isSecureContext && (await navigator.storage.persist().catch(() => false));
}

/** Empty over plain HTTP, where the browser does not say. */
export async function storageUse(): Promise<StorageEstimate> {
  return isSecureContext ? navigator.storage.estimate().catch(() => ({})) : {};
}
