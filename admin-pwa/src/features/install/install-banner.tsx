import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Button, Group, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useInstallOffer } from './install-offer.ts';

export function InstallBanner({ canDismiss = true }: { canDismiss?: boolean }): ReactNode {
  const offer = useInstallOffer();
  const [isDismissed, setIsDismissed] = useLocalStorage({
    key: 'admin-install-dismissed',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  if (!offer || (canDismiss && isDismissed)) return null;

  return (
    <Alert role="note">
      <Group justify="space-between">
        <Text flex="1 1 16rem">
          {offer === 'by-hand'
            ? i18n.t(
                'Install this app, because Safari erases a tab’s unsent work after seven days without a visit. Tap Share, then Add to Home Screen, and log in there. The installed app has its own storage, so let this tab send its work first.',
              )
            : i18n.t(
                'Install this app, to open it from the home screen and keep unsent work safe.',
              )}
        </Text>
        <Group gap="xs">
          {offer !== 'by-hand' && <Button onClick={offer}>{i18n.t('Install')}</Button>}
          {canDismiss && (
            <Button variant="default" onClick={() => setIsDismissed(true)}>
              {i18n.t('Not now')}
            </Button>
          )}
        </Group>
      </Group>
    </Alert>
  );
}
