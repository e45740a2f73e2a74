import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { nameProblem, tidyName } from '@joinery/shared/staff/credentials';
import { newPasswordProblem } from '@joinery/shared/staff/new-password';
import type { Looked } from '@joinery/shared/staff/requests';
import { errorMessage } from '@joinery/shared/text/error-message';
import { Alert, Button, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { logIn } from '../../data/backend/accounts.ts';
import { acceptInvitation } from '../../data/backend/invitations.ts';
import { navigate } from '../../ui/router.tsx';
import { PasswordField } from './password-field.tsx';
import { signIn } from './sign-in.ts';

interface InvitationFormProps {
  token: string;
  email: string;
  name: string | null;
  /** The link can no longer be used, and nobody was logged in. */
  onClosed: (closed: Looked) => void;
}

function ownNameProblem(typed: string): string | undefined {
  return tidyName(typed) === '' ? i18n.t('Please enter your name') : nameProblem(typed);
}

export function InvitationForm({ token, email, name, onClosed }: InvitationFormProps): ReactNode {
  const form = useForm({ defaultValues: { name: name ?? '', password: '' } });
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async (typed) => {
    try {
      const answer = await acceptInvitation({ token, ...typed });
      if (!('email' in answer)) return onClosed(answer);
      // The link may be `used` by an earlier try whose answer was lost. The password then works.
      if (await signIn(logIn(answer.email, typed.password))) navigate(adminPath, { replace: true });
      else onClosed({ state: 'used', email: answer.email });
    } catch (error) {
      form.setError('root', { message: errorMessage(error) });
    }
  });

  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      <Stack>
        <TextInput
          label={i18n.t('Your name')}
          autoComplete="name"
          dir="auto"
          error={errors.name?.message}
          {...form.register('name', { validate: ownNameProblem })}
        />
        {/* A password manager saves the password under this address. */}
        <input hidden readOnly type="email" autoComplete="username" value={email} />
        <PasswordField
          purpose="new"
          input={form.register('password', { validate: (typed) => newPasswordProblem(typed) })}
          error={errors.password?.message}
        />
        {errors.root && <Alert color="red">{errors.root.message}</Alert>}
        <Button type="submit" loading={isSubmitting}>
          {i18n.t('Accept and log in')}
        </Button>
      </Stack>
    </form>
  );
}
