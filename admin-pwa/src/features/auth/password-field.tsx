import { i18n } from '@joinery/shared/i18n/i18n';
import { ActionIcon, TextInput } from '@mantine/core';
import { IconEye, IconEyeOff } from '@tabler/icons-react';
import { useState, type ComponentProps, type ReactNode } from 'react';

interface PasswordFieldProps {
  purpose: 'current' | 'new';
  label?: string;
  input: Pick<ComponentProps<'input'>, 'name' | 'ref' | 'onChange' | 'onBlur'>;
  error: string | undefined;
}

/** Mantine's own password input would add a kilobyte to the first screen. */
export function PasswordField({ purpose, label, input, error }: PasswordFieldProps): ReactNode {
  const [isShown, setIsShown] = useState(false);
  return (
    <TextInput
      type={isShown ? 'text' : 'password'}
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      label={label ?? (purpose === 'new' ? i18n.t('New password') : i18n.t('Password'))}
      autoComplete={`${purpose}-password`}
      rightSectionWidth={48}
      rightSectionPointerEvents="all"
      rightSection={
        <ActionIcon
          aria-label={i18n.t('Show what is typed')}
          aria-pressed={isShown}
          variant="subtle"
          // The input keeps the focus, and so a phone keeps its keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => setIsShown(!isShown)}
        >
          {isShown ? <IconEyeOff size={20} /> : <IconEye size={20} />}
        </ActionIcon>
      }
      error={error}
      {...input}
    />
  );
}
