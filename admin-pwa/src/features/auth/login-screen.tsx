import { zodResolver } from '@hookform/resolvers/zod';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Alert, Button, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Navigate, useLocation } from 'react-router-dom';
import { showFailure } from '../../ui/show-failure.ts';
import { AccountCard } from './account-card.tsx';
import { loginForm } from './credentials.ts';
import { useIdentity } from './identity.ts';
import { loadAccounts } from './load-accounts.ts';
import { PasswordField } from './password-field.tsx';
import { signIn } from './sign-in.ts';

const sectionNotices = new Map([
  [
    `${adminPath}/product-categories`,
    i18n.t('You must be logged in to manage product categories.'),
  ],
  [`${adminPath}/product-gallery`, i18n.t('You must be logged in to manage the product gallery.')],
]);

/** The address that sent the visitor here, from the history's state. */
function cameFrom(state: unknown): string | undefined {
  const from = state && typeof state === 'object' && 'from' in state && state.from;
  return typeof from === 'string' ? from : undefined;
}

function WhyLogIn({ from }: { from: string }): ReactNode {
  const notice = sectionNotices.get(from.split('?')[0] ?? '');
  return (
    <div>
      <Text c="dimmed">{i18n.t('You must be logged in to view this page.')}</Text>
      {notice && <Text c="dimmed">{notice}</Text>}
    </div>
  );
}

export function LoginScreen(): ReactNode {
  const identity = useIdentity();
  const from = cameFrom(useLocation().state);
  const [reset, setReset] = useState<'idle' | 'sending' | 'sent'>('idle');
  const form = useForm({ resolver: zodResolver(loginForm) });
  const { errors, isSubmitting } = form.formState;
  if (identity) return <Navigate to={from ?? adminPath} replace />;

  const submit = form.handleSubmit(({ email, password }) =>
    signIn((accounts) => accounts.logIn(email, password)),
  );

  async function askForReset(): Promise<void> {
    form.clearErrors();
    if (!(await form.trigger('email', { shouldFocus: true }))) return;
    setReset('sending');
    try {
      await (
        await loadAccounts()
      ).sendResetMail(loginForm.shape.email.parse(form.getValues('email')));
      setReset('sent');
    } catch (error) {
      showFailure(i18n.t('The reset email was not sent'), error);
      setReset('idle');
    }
  }

  return (
    <AccountCard title={i18n.t('Admin Login')}>
      {from && <WhyLogIn from={from} />}
      <form noValidate onSubmit={(event) => void submit(event)}>
        <Stack>
          <TextInput
            label={i18n.t('Email')}
            type="email"
            autoComplete="username"
            error={errors.email?.message}
            {...form.register('email')}
          />
          <PasswordField
            purpose="current"
            input={form.register('password')}
            error={errors.password?.message}
          />
          <Button type="submit" disabled={isSubmitting}>
            {isSubmitting ? i18n.t('Logging in...') : i18n.t('Login')}
          </Button>
          <Button
            variant="subtle"
            disabled={reset === 'sending'}
            onClick={() => void askForReset()}
          >
            {reset === 'sending' ? i18n.t('Sending reset email...') : i18n.t('Forgot Password?')}
          </Button>
          {reset === 'sent' && (
            <Alert>
              {i18n.t(
                'If that address has an account, a link to reset the password is on its way.',
              )}
            </Alert>
          )}
        </Stack>
      </form>
    </AccountCard>
  );
}
