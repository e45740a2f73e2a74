// The site's faults. Their errors are not repeated here: each enquiry and the sync centre have them.
import { mayWrite } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Fault } from '@joinery/shared/sync/health';
import { faultWords } from '@joinery/shared/sync/fault-words';
import { firstText } from '@joinery/shared/text/stored-text';
import { Trans } from '@lingui/react';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { useRole } from '../../data/use-role.ts';
import { openSyncCentre } from '../../features/status/open-sync-centre.ts';
import { dayAndTimeOf } from '../../ui/formats.ts';
import { Link } from '../../ui/router.tsx';
import { businessAddress } from './jobs.tsx';
import type { KnownFaults } from './use-faults.ts';

/** No mail can go while one of these lasts. */
const silencing = new Set<Fault['cause']>(['database', 'mailOff', 'mailService']);

function WhoKnows({ fault, isUnnamed }: { fault: Fault; isUnnamed: boolean }): ReactNode {
  const { cause, toldAt, toldName } = fault;
  if (toldAt !== null) {
    const { day, time } = dayAndTimeOf(toldAt);
    return (
      <Trans
        id="{day, select, today {An email went to {name} today at {time}.} other {An email went to {name} on {time}.}}"
        values={{ day, time, name: <bdi>{toldName ?? i18n.t('the maintainer')}</bdi> }}
      />
    );
  }
  if (silencing.has(cause))
    return i18n.t(
      'Nobody can be emailed about this, so please tell whoever looks after the website.',
    );
  return isUnnamed
    ? i18n.t('Nobody has been told, because no maintainer is named.')
    : i18n.t('Nobody has been told yet.');
}

export function Faults({ faults, isStale }: KnownFaults): ReactNode {
  const mayName = mayWrite(useRole(), 'maintainer');
  const rows = useRows('maintainer');
  if (!rows) return null;
  const isUnnamed = mayName && !firstText(rows[0]?.maintainer_email);
  return faults.map((fault) => (
    <Alert
      key={fault.part}
      color="red"
      radius="lg"
      icon={<IconAlertTriangle aria-hidden />}
      title={i18n.t(faultWords[fault.cause].title)}
      styles={{ label: { fontSize: 'var(--mantine-font-size-lg)' } }}
    >
      <Stack gap="xs" style={{ overflowWrap: 'anywhere' }}>
        <Text>{i18n.t(faultWords[fault.cause].meaning)}</Text>
        <Text size="sm">
          {i18n.t(
            '{day, select, today {Since {time} today.} other {Since {time}.}}',
            dayAndTimeOf(fault.since),
          )}{' '}
          <WhoKnows fault={fault} isUnnamed={isUnnamed} />{' '}
          {isStale &&
            i18n.t('This device cannot check just now, so it may have been mended since.')}
        </Text>
        {(fault.cause === 'behind' || isUnnamed) && (
          <Group gap="xs">
            {fault.cause === 'behind' && (
              <Button variant="default" aria-haspopup="dialog" onClick={openSyncCentre}>
                {i18n.t('See why')}
              </Button>
            )}
            {isUnnamed && (
              <Button variant="default" component={Link} to={businessAddress('maintainer_name')}>
                {i18n.t('Name a maintainer')}
              </Button>
            )}
          </Group>
        )}
      </Stack>
    </Alert>
  ));
}
