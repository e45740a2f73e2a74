import { i18n } from '@joinery/shared/i18n/i18n';
import { endSession } from '../../data/backend/accounts.ts';
import { guardedFetch } from '../../data/backend/guarded-fetch.ts';
import { canReachServer } from '../../data/backend/reach-server.ts';
import type { Store } from '../../data/store/database.ts';
import { forgetServerContent } from '../../data/store/sign-out.ts';
import { countWork, totalOf } from '../../data/store/work-on-device.ts';
import type { Services } from '../../data/use-engine.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';

const serverPatience = 3000;

/** Ends the session, and removes the server's content from the device. */
export async function leaveAccount(store: Store, engine: Services | undefined): Promise<void> {
  await endSession();
  // Stopped first, so that a pull under way cannot put content back.
  await engine?.stop();
  await forgetServerContent(store);
}

/** Asks first if there is unsent work, or no server to log in to again. Returns whether it asked. */
export async function warnBeforeLogout(store: Store, onConfirm: () => void): Promise<boolean> {
  const unsent = totalOf(await countWork(store));
  const isReachable = await canReachServer(guardedFetch(AbortSignal.timeout(serverPatience)));
  if (isReachable && unsent === 0) return false;
  const warnings = [
    !isReachable &&
      i18n.t(
        'The server cannot be reached, and logging in again needs a signal. If you log out, nobody can use the admin on this device until there is one.',
      ),
    unsent > 0 &&
      i18n.t(
        'This device has {count, plural, one {# unsent change} other {# unsent changes}}. Unsent work stays here, and is sent when you next log in with this account.',
        { count: unsent },
      ),
  ];
  confirmAction({
    title: unsent > 0 ? i18n.t('Unsent work') : i18n.t('No connection'),
    question: warnings.filter(Boolean).join(' '),
    action: i18n.t('Log out anyway'),
    onConfirm,
  });
  return true;
}
