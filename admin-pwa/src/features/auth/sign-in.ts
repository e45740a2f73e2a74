import { i18n } from '@joinery/shared/i18n/i18n';
import { errorMessage } from '@joinery/shared/text/error-message';
import { notifications } from '@mantine/notifications';
import { delay } from 'es-toolkit';
import type { Session } from '../../data/backend/session.ts';
import { isInstalledForOffline } from '../../data/offline-support.ts';
import { rememberIdentity } from './identity.ts';

const installPatience = 5000;

/** Completes one way of signing in, and reports how it went. Returns whether it worked. */
export async function signIn(attempt: Promise<Session>): Promise<boolean> {
  try {
    const { user } = await attempt;
    // Users may go out of range just after signing in, so wait briefly for the offline install.
    await Promise.race([isInstalledForOffline(), delay(installPatience)]);
    rememberIdentity({ userId: user.id, email: user.email ?? '' });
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
