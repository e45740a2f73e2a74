import { i18n } from '@joinery/shared/i18n/i18n';
import { ActionIcon, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconUserCog } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { lazyPart } from '../ui/lazy-part.ts';

const Preferences = lazyPart(async () => (await import('./preferences.tsx')).Preferences);

/** An icon in the header, or a button with words under a phone's More. */
export function AccountButton({ hasWords = false }: { hasWords?: boolean }): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  const label = i18n.t('Account and app');
  const icon = <IconUserCog size={22} />;
  return (
    <>
      {hasWords ? (
        <Button variant="default" leftSection={icon} onClick={open}>
          {label}
        </Button>
      ) : (
        <ActionIcon variant="transparent" c="inherit" aria-label={label} onClick={open}>
          {icon}
        </ActionIcon>
      )}
      {isOpen && <Preferences onClose={close} />}
    </>
  );
}
