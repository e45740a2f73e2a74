import { PasswordInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';

interface PasswordFieldProps {
  purpose: 'current' | 'new';
  input: UseFormRegisterReturn;
  error: string | undefined;
}

export function PasswordField({ purpose, input, error }: PasswordFieldProps): ReactNode {
  return (
    <PasswordInput
      label={purpose === 'new' ? 'New password' : 'Password'}
      autoComplete={`${purpose}-password`}
      rightSectionWidth={48}
      visibilityToggleButtonProps={{ 'aria-label': 'Show what is typed', size: 44 }}
      error={error}
      {...input}
    />
  );
}
