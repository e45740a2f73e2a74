import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { changePassword } from '../../data/backend/passwords.ts';
import { showFailure } from '../../ui/show-failure.ts';
import { passwordProblem } from './credentials.ts';
import { newPasswordProblem } from './new-password.ts';
import { useIdentity } from './identity.ts';
import { PasswordField } from './password-field.tsx';

export function ChangePasswordForm({ onChanged }: { onChanged: () => void }): ReactNode {
  const email = useIdentity()?.email ?? '';
  const form = useForm<{ current: string; password: string }>();
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async ({ current, password }) => {
    try {
      const outcome = await changePassword(email, current, password);
      if (outcome === 'wrong-password') {
        const message = i18n.t('That is not the current password');
        return form.setError('current', { message }, { shouldFocus: true });
      }
      notifications.show({ message: i18n.t('Password changed') });
      onChanged();
    } catch (error) {
      showFailure(i18n.t('Saving the password failed'), error);
    }
  });

  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      <Stack>
        <PasswordField
          purpose="current"
          label={i18n.t('Current password')}
          input={form.register('current', { validate: passwordProblem })}
          error={errors.current?.message}
        />
        <PasswordField
          purpose="new"
          input={form.register('password', { validate: newPasswordProblem })}
          error={errors.password?.message}
        />
        <Text size="sm" c="dimmed">
          {i18n.t('Your other devices will ask for the new password, and keep their unsent work.')}
        </Text>
        <Button type="submit" loading={isSubmitting}>
          {i18n.t('Change password')}
        </Button>
      </Stack>
    </form>
  );
}
