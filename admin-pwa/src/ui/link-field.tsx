import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, TextInput, type ButtonProps, type TextInputProps } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode, RefObject } from 'react';

interface Shown {
  link: string;
  /** Give a `LinkField` and its `CopyLinkButton` the same one. */
  input: RefObject<HTMLInputElement | null>;
}

/** Shows a link, and selects it when it has the focus. */
export function LinkField({ link, input, ...props }: Shown & TextInputProps): ReactNode {
  return (
    <TextInput
      ref={input}
      readOnly
      dir="ltr"
      value={link}
      onFocus={({ currentTarget }) => currentTarget.select()}
      {...props}
    />
  );
}

export function CopyLinkButton({ link, input, ...props }: Shown & ButtonProps): ReactNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      notifications.show({ id: 'copied', message: i18n.t('Link copied') });
    } catch {
      // Plain HTTP has no clipboard, and a browser may refuse it.
      input.current?.focus();
      notifications.show({ id: 'selected', message: i18n.t('The link is selected. Copy it.') });
    }
  }

  return (
    <Button leftSection={<IconCopy size={20} />} onClick={() => void copy()} {...props}>
      {i18n.t('Copy link')}
    </Button>
  );
}
