import { i18n } from '@joinery/shared/i18n/i18n';
import type { LogPage } from '@joinery/shared/sync/history';
import { Alert, Button, Group, Loader, Text } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import type { Server } from '../../data/backend/server.ts';
import { useFacts } from '../../data/store/use-store.ts';
import { useEngine } from '../../data/use-engine.ts';
import { explainServerFailure } from '../status/server-request.ts';

export type ReadLog<Entry> = (server: Server, before?: number) => Promise<LogPage<Entry>>;

interface Log<Entry> {
  /** Undefined until the server has answered. */
  entries: Entry[] | undefined;
  /** Shown under the list: a loading note, an error, or a button for older entries. */
  footer: ReactNode;
  reload: () => void;
}

/** Reads the server's log, and again when the content or the connection changes. */
export function useLog<Entry extends { version: number }>(
  heading: string,
  read: ReadLog<Entry>,
): Log<Entry> {
  const server = useEngine()?.server;
  const facts = useFacts();
  const moment = facts && `${facts.position?.cursor?.version} ${facts.connection?.state}`;
  const [wanted, setWanted] = useState({ pages: 1 });
  const [state, setState] = useState<{ log?: LogPage<Entry>; failure?: string }>({});

  useEffect(() => {
    if (!server || moment === undefined) return undefined;
    let isCurrent = true;
    async function readAll(from: Server): Promise<LogPage<Entry>> {
      let log: LogPage<Entry> = { entries: [], more: true };
      for (let page = 0; page < wanted.pages && log.more; page++) {
        const next = await read(from, log.entries.at(-1)?.version);
        log = { entries: [...log.entries, ...next.entries], more: next.more };
      }
      return log;
    }
    readAll(server).then(
      (log) => isCurrent && setState({ log }),
      (error: unknown) =>
        isCurrent &&
        setState(({ log }) => ({ log, failure: explainServerFailure(heading, error) })),
    );
    return () => void (isCurrent = false);
  }, [server, moment, wanted, read, heading]);

  const reload = (): void => setWanted((pages) => ({ ...pages }));
  const { log, failure } = state;
  const footer = failure ? (
    <Alert color="yellow">
      <Group justify="space-between">
        <Text flex="1 1 12rem">{failure}</Text>
        <Button variant="default" onClick={reload}>
          {i18n.t('Try again')}
        </Button>
      </Group>
    </Alert>
  ) : (
    <Group justify="center">
      {!log && <Loader size="sm" aria-label={i18n.t('Loading')} role="status" />}
      {log?.more && (
        <Button variant="default" onClick={() => setWanted({ pages: wanted.pages + 1 })}>
          {i18n.t('Show older')}
        </Button>
      )}
    </Group>
  );
  return { entries: log?.entries, footer, reload };
}
