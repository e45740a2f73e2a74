import type { BackupProgress } from '@joinery/shared/backup/write-archive';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Button, Group, List, Progress, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { useFacts, useStore } from '../../data/store/use-store.ts';
import { countWork, describeWork, totalOf } from '../../data/store/work-on-device.ts';
import { useEngine } from '../../data/use-engine.ts';
import { startBackup, useBackupJob, type Finished } from '../../features/backup/backup-job.ts';
import { useLastBackup } from '../../features/backup/last-backup.ts';

const megabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20);

function Gathering({ progress }: { progress: BackupProgress | undefined }): ReactNode {
  return (
    <Stack gap="xs">
      <Progress
        size="lg"
        aria-label={i18n.t('Making the backup')}
        value={progress ? (progress.bytes / progress.totalBytes) * 100 : 0}
      />
      <Text>
        {progress
          ? i18n.t(
              'Files: {files, number} of {totalFiles, number} ({done, number} of {total, number} MB)',
              {
                files: progress.files,
                totalFiles: progress.totalFiles,
                done: megabytes(progress.bytes),
                total: megabytes(progress.totalBytes),
              },
            )
          : i18n.t('Reading the content…')}
      </Text>
      <Text size="sm" c="dimmed">
        {i18n.t('Keep the app open until it has finished. You can work in other sections.')}
      </Text>
    </Stack>
  );
}

function Result({ stage, name, bytes, written: { missing }, save }: Finished): ReactNode {
  const isSaved = stage !== 'ready';
  return (
    <Alert color={missing.length > 0 || stage === 'unrecorded' ? 'yellow' : 'gray'}>
      <Stack gap="xs" align="start" style={{ overflowWrap: 'anywhere' }}>
        <Text fw={600}>
          {isSaved
            ? i18n.t('Check that the backup is in your downloads, and keep a copy somewhere else.')
            : i18n.t('The backup is ready. Save it to finish.')}
        </Text>
        <Text>
          {i18n.t('{name} ({megabytes, number} MB)', { name, megabytes: megabytes(bytes) })}
        </Text>
        {missing.length > 0 && (
          <>
            <Text>
              {i18n.t(
                'It lacks {count, plural, one {# file} other {# files}} that the server has lost.',
                { count: missing.length },
              )}
            </Text>
            <List size="sm">
              {missing.map((path) => (
                <List.Item key={path}>
                  <bdi>{path}</bdi>
                </List.Item>
              ))}
            </List>
          </>
        )}
        {stage === 'unrecorded' && (
          <Text>
            {i18n.t(
              'The server could not be told, so Today does not count this backup. Save it again when there is a connection.',
            )}
          </Text>
        )}
        <Button variant={isSaved ? 'default' : 'filled'} onClick={save}>
          {isSaved ? i18n.t('Save it again') : i18n.t('Save the backup')}
        </Button>
      </Stack>
    </Alert>
  );
}

export function Backups(): ReactNode {
  const store = useStore();
  const server = useEngine()?.server;
  const facts = useFacts();
  const isOffline = facts?.connection?.state === 'offline';
  const work = useLiveQuery(() => countWork(store), [store]);
  const [date, ...notes] = useLastBackup()?.sentences ?? [];
  const job = useBackupJob();
  const isGathering = job.stage === 'gathering';

  return (
    <Stack maw="44rem">
      {date && (
        <div>
          <Text fw={600}>{date}</Text>
          <Text c="dimmed">{notes.join(' ')}</Text>
        </div>
      )}
      <Text>
        {i18n.t(
          'A backup is one file with all of the website’s content, pictures, enquiries and quotations. It holds your customers’ details and has no password, so keep it private.',
        )}
      </Text>
      {work && totalOf(work) > 0 ? (
        <Alert color="yellow">
          {i18n.t(
            'This work has not been sent from this device, so it is not in a backup: {work}.',
            {
              work: describeWork(work),
            },
          )}
        </Alert>
      ) : (
        <Text>{i18n.t('Work that a device has not sent yet is not in it.')}</Text>
      )}
      <Group>
        <Button
          leftSection={<IconDownload size={20} />}
          variant={job.stage === 'ready' ? 'default' : 'filled'}
          disabled={!server || !facts?.role || isOffline || isGathering}
          onClick={() => server && startBackup(store, server)}
        >
          {i18n.t('Download a backup')}
        </Button>
        {isGathering && (
          <Button variant="default" onClick={job.cancel}>
            {i18n.t('Cancel')}
          </Button>
        )}
      </Group>
      {isOffline && (
        <Alert color="yellow">
          {i18n.t('This needs a connection, and there is none just now.')}
        </Alert>
      )}
      {isGathering && <Gathering progress={job.progress} />}
      {job.stage === 'idle' && job.failure && (
        <Alert color="red" style={{ overflowWrap: 'anywhere' }}>
          {job.failure}
        </Alert>
      )}
      {'save' in job && <Result {...job} />}
    </Stack>
  );
}
