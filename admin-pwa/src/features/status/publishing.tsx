import { isSameVersion } from '@joinery/shared/content/site-version';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconExternalLink } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Facts } from '../../data/store/database.ts';
import { useEngine } from '../../data/use-engine.ts';
import { explainServerFailure } from './explain-server-failure.ts';

const outcomes = {
  live: i18n.t('The website is up to date'),
  publishing: i18n.t('Publishing has started'),
  failed: i18n.t('Publishing failed.'),
};

export function Publishing({
  facts: { databaseVersion, servedVersion },
}: {
  facts: Facts;
}): ReactNode {
  const engine = useEngine();
  const [isAsking, setIsAsking] = useState(false);
  const isBehind =
    databaseVersion && !(servedVersion && isSameVersion(servedVersion, databaseVersion));

  async function publishNow(): Promise<void> {
    if (!engine) return;
    setIsAsking(true);
    try {
      const { state, reason = '' } = await engine.server.publish(true);
      notifications.show({
        color: state === 'failed' ? 'red' : undefined,
        message: `${outcomes[state]} ${reason}`.trim(),
      });
    } catch (error) {
      notifications.show({
        color: 'red',
        message: explainServerFailure(i18n.t('Publishing'), error),
      });
    }
    engine.wake();
    setIsAsking(false);
  }

  return (
    <Group gap="xs">
      {isBehind && (
        <Button loading={isAsking} onClick={() => void publishNow()}>
          {i18n.t('Publish now')}
        </Button>
      )}
      <Button
        component="a"
        href="/"
        target="_blank"
        variant="default"
        rightSection={<IconExternalLink size={18} />}
      >
        {i18n.t('View on site')}
      </Button>
    </Group>
  );
}
