import { i18n } from '@joinery/shared/i18n/i18n';
import { PasswordInput } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';

interface PasswordFieldProps {
  purpose: 'current' | 'new';
  label?: string;
  input: Pick<ComponentProps<'input'>, 'name' | 'ref' | 'onChange' | 'onBlur'>;
  error: string | undefined;
}

export function PasswordField({ purpose, label, input, error }: PasswordFieldProps): ReactNode {
  return (
    <PasswordInput
      label={label ?? (purpose === 'new' ? i18n.t('New password') : i18n.t('Password'))}
      autoComplete={`${purpose}-password`}
      rightSectionWidth={48}
      visibilityToggleButtonProps={{ 'aria-label': i18n.t('Show what is typed'), size: 44 }}
      error={error}
      {...input}
    />
  );
}
