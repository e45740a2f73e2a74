import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FallbackProps } from 'react-error-boundary';
import { AccountCard } from '../features/auth/account-card.tsx';
import { storageErrorMessage } from '../ui/storage-error.ts';

export function CrashScreen({ error }: FallbackProps): ReactNode {
  return (
    <AccountCard title="Something went wrong">
      <Text>{storageErrorMessage(error)}</Text>
      <Text>What you saved is still on this device.</Text>
      <Button onClick={() => location.reload()}>Reload</Button>
    </AccountCard>
  );
}
