import { i18n } from '@joinery/shared/i18n/i18n';
import { isSafari, isStandalone, requestLastingStorage } from '../../data/offline-support.ts';

/** How this browser could lose unsent work. It first asks for lasting storage. */
export async function storageWarning(): Promise<string | undefined> {
  const isLasting = await requestLastingStorage();
  if (isSafari() && !isStandalone())
    return i18n.t(
      'Safari erases this tab’s unsent work after seven days without a visit, or if the device runs short of space. Add the app to the Home Screen or the Dock to protect it. The installed app has its own storage, and work does not move there by itself: let it be sent first, or save it to a file and load that in the app.',
    );
  if (isLasting) return undefined;
  return isStandalone()
    ? i18n.t(
        'This device may clear unsent work if it runs short of space. Keep some space free until your work is sent.',
      )
    : i18n.t(
        'This browser may clear unsent work if the device runs short of space. Install the app, or add it to the Home Screen, to protect it.',
      );
}
