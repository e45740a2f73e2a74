import { i18n } from '@joinery/shared/i18n/i18n';
import type { StaffList } from '@joinery/shared/staff/requests';
import { errorMessage } from '@joinery/shared/text/error-message';
import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useRef, useState } from 'react';
import type { Server } from '../../data/backend/server.ts';
import { askStaff } from './ask-staff.ts';
import { useFacts } from '../../data/store/use-store.ts';
import { Interruption } from '../../data/sync/transport.ts';
import { useEngine } from '../../data/use-engine.ts';
import { explainServerFailure } from '../status/server-request.ts';

/** Shows the list that a change answered with, if any, and reads it again. */
export type Refresh = (list?: StaffList) => void;

interface Staff {
  /** Undefined until the server has answered. */
  list?: StaffList | undefined;
  failure?: string;
}

function explainListFailure(error: unknown): string {
  return error instanceof Interruption && error.state === 'offline'
    ? i18n.t(
        'There is no connection, so these are the people that this device last heard of. Any change needs a connection.',
      )
    : explainServerFailure(i18n.t('Staff'), error);
}

/** Reads the list, and again when `known` or the connection changes, or the owner comes back to it. */
export function useStaff(known: string): Staff & { refresh: Refresh } {
  const server = useEngine()?.server;
  const facts = useFacts();
  const isVisible = useDocumentVisibility() === 'visible';
  const [reads, setReads] = useState(0);
  const [staff, setStaff] = useState<Staff>({});
  const moment = facts && `${reads} ${facts.connection?.state} ${known}`;

  useEffect(() => {
    if (!server || !isVisible || moment === undefined) return undefined;
    let isCurrent = true;
    askStaff(server, 'list', {}).then(
      (answer) => isCurrent && setStaff({ list: answer }),
      (error: unknown) =>
        isCurrent && setStaff((last) => ({ ...last, failure: explainListFailure(error) })),
    );
    return () => void (isCurrent = false);
  }, [server, isVisible, moment]);

  function refresh(answer?: StaffList): void {
    if (answer) setStaff({ list: answer });
    setReads((count) => count + 1);
  }
  // An owner who has been removed is no longer shown the last answer.
  const list = facts?.connection?.state === 'forbidden' ? undefined : staff.list;
  return { ...staff, list, refresh };
}

interface Change {
  isPending: boolean;
  failure: string | undefined;
  /** `onDone` is skipped if the dialog has been closed meanwhile. */
  send: (request: (server: Server) => Promise<StaffList | void>, onDone?: () => void) => void;
}

/** A dialog's request. Its refusal stays in the dialog, beside what was typed. */
export function useStaffChange(refresh: Refresh): Change {
  const engine = useEngine();
  const [isPending, setIsPending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  async function send(...[request, onDone]: Parameters<Change['send']>): Promise<void> {
    if (!engine || isPending) return;
    setIsPending(true);
    setFailure(undefined);
    try {
      const list = await request(engine.server);
      if (isOpen.current) onDone?.();
      refresh(list ?? undefined);
    } catch (error) {
      const isCutOff = error instanceof Interruption;
      setFailure(isCutOff ? explainServerFailure(i18n.t('Staff'), error) : errorMessage(error));
      // The change may have been made although its answer was lost.
      refresh();
    }
    setIsPending(false);
    engine.wake();
  }
  return { isPending, failure, send: (request, onDone) => void send(request, onDone) };
}
