// The few things that screens ask of the server directly, and that so need a connection.
import {
  historyPageSchema,
  trashPageSchema,
  type HistoryEntry,
  type LogPage,
  type TrashEntry,
} from '@joinery/shared/sync/history';
import type { RowKey } from '../store/rows.ts';
import type { Transport } from '../sync/transport.ts';
import { connect, type ConnectionParts } from './connection.ts';

export interface Server {
  history: (rows: RowKey[], before?: number) => Promise<LogPage<HistoryEntry>>;
  trash: (before?: number) => Promise<LogPage<TrashEntry>>;
  attachment: Transport['attachment'];
  /** Sends whichever of an enquiry's mails has not gone. */
  mailAgain: (id: string) => Promise<unknown>;
}

export function serverOf(parts: ConnectionParts, { attachment }: Transport): Server {
  const { call, invoke } = connect(parts);
  return {
    attachment,
    mailAgain: (id) => invoke('send-contact-email/again', { id }),
    async history(rows, before) {
      return historyPageSchema.parse(await call('record_history', { request: { rows, before } }));
    },
    async trash(before) {
      return trashPageSchema.parse(await call('list_trash', { request: { before } }));
    },
  };
}
