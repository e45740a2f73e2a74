import { isSameVersion } from '@joinery/shared/content/site-version';
import { i18n } from '@joinery/shared/i18n/i18n';
import { readableReason } from '@joinery/shared/text/reasons';
import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Facts } from '../../data/store/database.ts';
import { useServerRequest } from './server-request.ts';
import { describeWait } from './summary.ts';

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
  const [isAsking, publishNow] = useServerRequest(i18n.t('Publishing'), async (server) => {
    const { state, reason = '', wait } = await server.publish(true);
    notifications.show({
      color: state === 'failed' ? 'red' : undefined,
      message: wait ? describeWait(wait) : `${outcomes[state]} ${readableReason(reason)}`.trim(),
    });
  });
  const isBehind =
    databaseVersion && !(servedVersion && isSameVersion(servedVersion, databaseVersion));

  return (
    <Group gap="xs">
      {isBehind && (
        <Button loading={isAsking} onClick={publishNow}>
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
