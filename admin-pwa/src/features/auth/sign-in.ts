import { i18n } from '@joinery/shared/i18n/i18n';
import { errorMessage } from '@joinery/shared/text/error-message';
import { notifications } from '@mantine/notifications';
import { delay } from 'es-toolkit';
import type { Login } from '../../data/backend/accounts.ts';
import { isInstalledForOffline } from '../../data/offline-support.ts';
import { rememberIdentity } from './identity.ts';

const installPatience = 5000;

/** Completes one way of signing in, and reports how it went. Returns whether it worked. */
export async function signIn(attempt: Promise<Login>): Promise<boolean> {
  try {
    const { session, role } = await attempt;
    // Users may go out of range just after signing in, so wait briefly for the offline install.
    await Promise.race([isInstalledForOffline(), delay(installPatience)]);
    const { id: userId, email } = session.user;
    rememberIdentity({ userId, email: email ?? '', role });
    notifications.show({ message: i18n.t('Successfully logged in') });
    return true;
  } catch (error) {
    notifications.show({
      color: 'red',
      message: errorMessage(error) || i18n.t('Failed to sign in'),
    });
    return false;
  }
}
