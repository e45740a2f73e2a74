import { i18n } from '@joinery/shared/i18n/i18n';
import { fileSize } from '@joinery/shared/text/file-size';
import { Alert, Stack, Text, Title } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import {
  isInstalledForOffline,
  requestLastingStorage,
  storageUse,
} from '../../data/offline-support.ts';

/** What this browser can and cannot promise about working offline. */
export function DeviceNotes(): ReactNode {
  const [isReady, setIsReady] = useState(false);
  const [isLasting, setIsLasting] = useState(true);
  const [{ usage, quota }, setUse] = useState<StorageEstimate>({});
  useEffect(() => {
    void isInstalledForOffline().then(setIsReady);
    void requestLastingStorage().then(setIsLasting);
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
      {!isLasting && (
        <Alert color="yellow">
          {i18n.t(
            'This browser may clear unsent work if the device runs short of space. Install the app, or add it to the Home Screen, to protect it.',
          )}
        </Alert>
      )}
    </Stack>
  );
}
