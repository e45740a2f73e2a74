import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath, loginPath } from '@joinery/shared/routes/admin-paths';
import { Trans } from '@lingui/react';
import { Button, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useState, type ReactNode } from 'react';
import { logIn } from '../../data/backend/accounts.ts';
import { resetPassword, type ResetLink } from '../../data/backend/passwords.ts';
import { Link, navigate, useLocation } from '../../ui/router.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { AccountCard } from './account-card.tsx';
import { readResetLink } from './new-password.ts';
import { useIdentity } from './identity.ts';
import { PasswordForm } from './password-form.tsx';
import { signIn } from './sign-in.ts';

function ResetForm({ link, onInvalid }: { link: ResetLink; onInvalid: () => void }): ReactNode {
  const identity = useIdentity();

  async function save(password: string): Promise<void> {
    try {
      const outcome = await resetPassword(link, password);
      if (outcome === 'invalid-link') return onInvalid();
    } catch (error) {
      return void showFailure(i18n.t('Saving the password failed'), error);
    }
    // Do not replace another account's login, which would leave that account's enquiries on the
    // device.
    if (identity && identity.email !== link.email.toLowerCase()) {
      const message = i18n.t(
        'The password of {email} was changed. This device is still logged in as {current}.',
        { email: link.email, current: identity.email },
      );
      notifications.show({ message, autoClose: false, mod: 'data-stays' });
    } else {
      notifications.show({ message: i18n.t('Password changed') });
      await signIn(logIn(link.email, password));
    }
    navigate(adminPath, { replace: true });
  }

  return (
    <>
      <Text style={{ overflowWrap: 'anywhere' }}>
        <Trans
          id="This is for {email}. Its other devices will ask for the new password, and keep their unsent work."
          values={{ email: <strong>{link.email}</strong> }}
        />
      </Text>
      <PasswordForm purpose="new" action={i18n.t('Save password')} onSubmit={save} />
    </>
  );
}

/**
 * The page that a reset email links to. Opening it does not redeem the token, because mail scanners
 * open links too.
 */
export function NewPasswordScreen(): ReactNode {
  const link = readResetLink(useLocation().hash);
  const [invalidToken, setInvalidToken] = useState<string>();

  return (
    <AccountCard title={i18n.t('Choose a new password')}>
      {link && link.token_hash !== invalidToken ? (
        <ResetForm link={link} onInvalid={() => setInvalidToken(link.token_hash)} />
      ) : (
        <>
          <Text role="alert">
            {i18n.t('This link has expired or has already been used. Please ask for a new one.')}
          </Text>
          <Button component={Link} to={loginPath}>
            {i18n.t('Login')}
          </Button>
        </>
      )}
    </AccountCard>
  );
}
