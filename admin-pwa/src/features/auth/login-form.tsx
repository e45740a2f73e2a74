import { i18n } from '@joinery/shared/i18n/i18n';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { Alert, Button, Stack, TextInput } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { logIn } from '../../data/backend/accounts.ts';
import { LanguageButton } from '../../ui/language-button.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { emailProblem, passwordProblem } from './credentials.ts';
import { PasswordField } from './password-field.tsx';
import { signIn } from './sign-in.ts';

interface Problems {
  email?: string | undefined;
  password?: string | undefined;
}

/** In `sessionStorage`, only while the page reloads in another language. */
const typedEmailKey = 'typed-email';

export function LoginForm(): ReactNode {
  // Read when they are needed, since a password manager may fill them in without an event.
  const emailInput = useRef<HTMLInputElement>(null);
  const passwordInput = useRef<HTMLInputElement>(null);
  const typedEmail = (): string => withoutHidden(emailInput.current?.value ?? '');
  const [problems, setProblems] = useState<Problems>({});
  const [isLoggingIn, setIsLoggingIn] = useState(false);
  const [reset, setReset] = useState<'idle' | 'sending' | 'sent'>('idle');
  const [keptEmail] = useState(() => sessionStorage.getItem(typedEmailKey) ?? '');
  useEffect(() => sessionStorage.removeItem(typedEmailKey), []);

  /** Shows the problems, with the focus on the first. Returns whether there were any. */
  function report(found: Problems): boolean {
    setProblems(found);
    const faulty = found.email ? emailInput : found.password && passwordInput;
    if (faulty) faulty.current?.focus();
    return Boolean(faulty);
  }

  async function submit(): Promise<void> {
    const [email, password] = [typedEmail(), passwordInput.current?.value ?? ''];
    if (report({ email: emailProblem(email), password: passwordProblem(password) })) return;
    setIsLoggingIn(true);
    await signIn(logIn(email, password));
    setIsLoggingIn(false);
  }

  async function askForReset(): Promise<void> {
    const email = typedEmail();
    if (report({ email: emailProblem(email) })) return;
    setReset('sending');
    try {
      await (await import('../../data/backend/passwords.ts')).sendResetMail(email);
      setReset('sent');
    } catch (error) {
      showFailure(i18n.t('The reset email was not sent'), error);
      setReset('idle');
    }
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <Stack>
        <TextInput
          label={i18n.t('Email')}
          name="email"
          type="email"
          autoComplete="username"
          defaultValue={keptEmail}
          ref={emailInput}
          error={problems.email}
          onChange={() => setProblems(({ password }) => ({ password }))}
        />
        <PasswordField
          purpose="current"
          input={{
            name: 'password',
            ref: passwordInput,
            onChange: () => setProblems(({ email }) => ({ email })),
          }}
          error={problems.password}
        />
        <Button type="submit" disabled={isLoggingIn}>
          {isLoggingIn ? i18n.t('Logging in...') : i18n.t('Login')}
        </Button>
        <Button variant="subtle" disabled={reset === 'sending'} onClick={() => void askForReset()}>
          {reset === 'sending' ? i18n.t('Sending reset email...') : i18n.t('Forgot Password?')}
        </Button>
        {reset === 'sent' && (
          <Alert>
            {i18n.t('If that address has an account, a link to reset the password is on its way.')}
          </Alert>
        )}
        <LanguageButton onLeave={() => sessionStorage.setItem(typedEmailKey, typedEmail())} />
      </Stack>
    </form>
  );
}
