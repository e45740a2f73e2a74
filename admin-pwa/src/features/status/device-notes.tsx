import { i18n } from '@joinery/shared/i18n/i18n';
import { fileSize } from '@joinery/shared/text/file-size';
import { Alert, Stack, Text, Title } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { isInstalledForOffline, storageUse } from '../../data/offline-support.ts';
import { storageWarning } from './storage-warning.ts';

/** What this browser can and cannot promise about working offline. */
export function DeviceNotes(): ReactNode {
  const [isReady, setIsReady] = useState(false);
  const [warning, setWarning] = useState<string>();
  const [{ usage, quota }, setUse] = useState<StorageEstimate>({});
  useEffect(() => {
    void isInstalledForOffline().then(setIsReady);
    void storageWarning().then(setWarning);
    void storageUse().then(setUse);
  }, []);

  return (
    <Stack gap="xs">
      <Title order={3} size="h4">
        {i18n.t('This device')}
      </Title>
      <Text size="sm" c="dimmed">
        {isReady
          ? i18n.t('This app opens without a connection.')
          : i18n.t('This app needs a connection to open.')}
        {usage !== undefined &&
          quota !== undefined &&
          ' ' +
            i18n.t('Storage used: {used} of {quota}.', {
              used: fileSize(usage),
              quota: fileSize(quota),
            })}
      </Text>
      {warning && <Alert color="yellow">{warning}</Alert>}
    </Stack>
  );
}
