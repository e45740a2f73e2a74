import { PasswordInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';

interface PasswordFieldProps {
  purpose: 'current' | 'new';
  label?: string;
  input: UseFormRegisterReturn;
  error: string | undefined;
}

export function PasswordField({ purpose, label, input, error }: PasswordFieldProps): ReactNode {
  return (
    <PasswordInput
      label={label ?? (purpose === 'new' ? 'New password' : 'Password')}
      autoComplete={`${purpose}-password`}
      rightSectionWidth={48}
      visibilityToggleButtonProps={{ 'aria-label': 'Show what is typed', size: 44 }}
      error={error}
      {...input}
    />
  );
}
