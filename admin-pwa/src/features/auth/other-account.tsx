import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Trans } from '@lingui/react';
import { Alert, Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { openStore } from '../../data/store/database.ts';
import { Link } from '../../ui/router.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { rememberIdentity, type Identity } from './identity.ts';
import { leaveAccount, warnBeforeLogout } from './log-out.ts';

/**
 * Stands before an invitation's form while someone else is logged in. Simply replacing their login
 * would leave their enquiries on the device.
 */
export function OtherAccount({ userId, email }: Identity): ReactNode {
  const [store] = useState(() => openStore(userId));
  const [isBusy, setIsBusy] = useState(false);

  function fail(error: unknown): void {
    showFailure(i18n.t('Logout'), error);
    setIsBusy(false);
  }

  async function logOut(): Promise<void> {
    setIsBusy(true);
    await leaveAccount(store, undefined);
    rememberIdentity(undefined);
  }

  async function askToLogOut(): Promise<void> {
    setIsBusy(true);
    if (await warnBeforeLogout(store, () => void logOut().catch(fail))) setIsBusy(false);
    else await logOut();
  }

  return (
    <>
      <Alert color="yellow">
        <Trans
          id="This device is logged in as {email}. Log out to accept the invitation here, or open the link on another device."
          values={{ email: <bdi>{email}</bdi> }}
        />
      </Alert>
      <Button loading={isBusy} onClick={() => void askToLogOut().catch(fail)}>
        {i18n.t('Log out and continue')}
      </Button>
      <Button component={Link} to={adminPath} replace variant="default">
        {i18n.t('Stay logged in')}
      </Button>
    </>
  );
}
