import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router-dom';
import { AccountCard } from '../auth/account-card.tsx';
import { storageErrorMessage } from '../store/storage-error.ts';

export function CrashScreen(): ReactNode {
  return (
    <AccountCard title="Something went wrong">
      <Text>{storageErrorMessage(useRouteError())}</Text>
      <Text>What you saved is still on this device.</Text>
      <Button onClick={() => location.reload()}>Reload</Button>
    </AccountCard>
  );
}
