import { Alert, Text } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { isInstalledForOffline, requestLastingStorage } from '../device/offline-support.ts';

/** What this browser can and cannot promise about working offline. */
export function DeviceNotes(): ReactNode {
  const [isReady, setIsReady] = useState(false);
  const [isLasting, setIsLasting] = useState(true);
  useEffect(() => {
    void isInstalledForOffline().then(setIsReady);
    void requestLastingStorage().then(setIsLasting);
  }, []);

  return (
    <>
      <Text size="sm" c="dimmed">
        {isReady ? 'This app opens without a connection.' : 'This app needs a connection to open.'}
      </Text>
      {!isLasting && (
        <Alert color="yellow">
          This browser may clear unsent work if the device runs short of space. Install the app, or
          add it to the Home Screen, to protect it.
        </Alert>
      )}
    </>
  );
}
