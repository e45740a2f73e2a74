import { i18n } from '@joinery/shared/i18n/i18n';
import type { ReactNode } from 'react';
import { startSession } from '../../data/backend/accounts.ts';
import { useRole } from '../../data/use-role.ts';
import { useIdentity } from './identity.ts';
import { PasswordForm } from './password-form.tsx';
import { signIn } from './sign-in.ts';

/** Asks for the password again when the session has ended, without leaving the current screen. */
export function ResumeSession({ onResumed }: { onResumed: () => void }): ReactNode {
  const email = useIdentity()?.email ?? '';
  const role = useRole();
  async function resume(password: string): Promise<void> {
    // If the account has been removed or given another role meanwhile, sync learns that.
    const login = startSession(email, password).then((session) => ({ session, role }));
    if (await signIn(login)) onResumed();
  }
  return (
    <PasswordForm
      purpose="current"
      action={i18n.t('Sign in as {email}', { email })}
      onSubmit={resume}
    />
  );
}
