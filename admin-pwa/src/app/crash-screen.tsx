import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FallbackProps } from 'react-error-boundary';
import { AccountCard } from '../features/auth/account-card.tsx';
import { storageErrorMessage } from '../ui/storage-error.ts';

export function CrashScreen({ error }: FallbackProps): ReactNode {
  return (
    <AccountCard title={i18n.t('Something went wrong')}>
      <Text>{storageErrorMessage(error)}</Text>
      <Text>{i18n.t('What you saved is still on this device.')}</Text>
      <Button onClick={() => location.reload()}>{i18n.t('Reload')}</Button>
    </AccountCard>
  );
}
