import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { passwordProblem } from './credentials.ts';
import { newPasswordProblem } from './new-password.ts';
import { PasswordField } from './password-field.tsx';

interface PasswordFormProps {
  purpose: 'current' | 'new';
  action: string;
  onSubmit: (password: string) => Promise<void>;
}

/** A form that asks for a password and nothing else. */
export function PasswordForm({ purpose, action, onSubmit }: PasswordFormProps): ReactNode {
  const form = useForm<{ password: string }>();
  const validate = purpose === 'new' ? newPasswordProblem : passwordProblem;
  const { errors, isSubmitting } = form.formState;
  const submit = form.handleSubmit(({ password }) => onSubmit(password));
  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      <Stack>
        <PasswordField
          purpose={purpose}
          input={form.register('password', { validate })}
          error={errors.password?.message}
        />
        <Button type="submit" loading={isSubmitting}>
          {action}
        </Button>
      </Stack>
    </form>
  );
}
