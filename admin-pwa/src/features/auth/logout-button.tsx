import { i18n } from '@joinery/shared/i18n/i18n';
import { loginPath } from '@joinery/shared/routes/admin-paths';
import { errorMessage } from '@joinery/shared/text/error-message';
import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { guardedFetch } from '../../data/backend/guarded-fetch.ts';
import { canReachServer } from '../../data/backend/reach-server.ts';
import { forgetServerContent } from '../../data/store/sign-out.ts';
import { useStore } from '../../data/store/use-store.ts';
import { countWork, totalOf } from '../../data/store/work-on-device.ts';
import { useEngine } from '../../data/use-engine.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { rememberIdentity } from './identity.ts';
import { loadAccounts } from './load-accounts.ts';

const serverPatience = 3000;

export function LogoutButton(): ReactNode {
  const store = useStore();
  const engine = useEngine();
  const navigate = useNavigate();
  const [isBusy, setIsBusy] = useState(false);

  async function logOut(): Promise<void> {
    setIsBusy(true);
    try {
      await (await loadAccounts()).endSession();
      // Stopped first, so that a pull under way cannot put content back.
      await engine?.stop();
      await forgetServerContent(store);
      rememberIdentity(undefined);
      await navigate(loginPath);
      notifications.show({ message: i18n.t('Logged out successfully') });
    } catch (error) {
      const message = errorMessage(error) || i18n.t('Logout failed. Please try again.');
      notifications.show({ color: 'red', message });
      setIsBusy(false);
    }
  }

  async function askToLogOut(): Promise<void> {
    setIsBusy(true);
    const unsent = totalOf(await countWork(store));
    const isReachable = await canReachServer(guardedFetch(AbortSignal.timeout(serverPatience)));
    if (isReachable && unsent === 0) return logOut();
    setIsBusy(false);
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
    return confirmAction({
      title: unsent > 0 ? i18n.t('Unsent work') : i18n.t('No connection'),
      question: warnings.filter(Boolean).join(' '),
      action: i18n.t('Log out anyway'),
      onConfirm: () => void logOut(),
    });
  }

  return (
    <Button
      variant="transparent"
      c="inherit"
      px="xs"
      loading={isBusy}
      onClick={() => void askToLogOut()}
    >
      {i18n.t('Logout')}
    </Button>
  );
}
