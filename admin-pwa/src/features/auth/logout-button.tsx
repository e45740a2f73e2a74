import { i18n } from '@joinery/shared/i18n/i18n';
import { loginPath } from '@joinery/shared/routes/admin-paths';
import { errorMessage } from '@joinery/shared/text/error-message';
import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useState, type ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { useEngine } from '../../data/use-engine.ts';
import { navigate } from '../../ui/router.tsx';
import { rememberIdentity } from './identity.ts';

export function LogoutButton(): ReactNode {
  const store = useStore();
  const engine = useEngine();
  const [isBusy, setIsBusy] = useState(false);

  function fail(error: unknown): void {
    const message = errorMessage(error) || i18n.t('Logout failed. Please try again.');
    notifications.show({ color: 'red', message });
    setIsBusy(false);
  }

  async function logOut(): Promise<void> {
    setIsBusy(true);
    await (await import('./log-out.ts')).leaveAccount(store, engine);
    rememberIdentity(undefined);
    navigate(loginPath);
    notifications.show({ message: i18n.t('Logged out successfully') });
  }

  async function askToLogOut(): Promise<void> {
    setIsBusy(true);
    const { warnBeforeLogout } = await import('./log-out.ts');
    if (await warnBeforeLogout(store, () => void logOut().catch(fail))) setIsBusy(false);
    else await logOut();
  }

  return (
    <Button
      variant="transparent"
      c="inherit"
      px="xs"
      loading={isBusy}
      onClick={() => void askToLogOut().catch(fail)}
    >
      {i18n.t('Logout')}
    </Button>
  );
}
