// The few things that screens ask of the server directly, and that so need a connection.
import {
  historyPageSchema,
  trashPageSchema,
  type HistoryEntry,
  type LogPage,
  type TrashEntry,
} from '@joinery/shared/sync/history';
import type { RowKey } from '../store/rows.ts';
import { connect, type ConnectionParts } from './connection.ts';

export interface Server {
  history: (rows: RowKey[], before?: number) => Promise<LogPage<HistoryEntry>>;
  trash: (before?: number) => Promise<LogPage<TrashEntry>>;
}

export function serverOf(parts: ConnectionParts): Server {
  const { call } = connect(parts);
  return {
    async history(rows, before) {
      return historyPageSchema.parse(await call('record_history', { request: { rows, before } }));
    },
    async trash(before) {
      return trashPageSchema.parse(await call('list_trash', { request: { before } }));
    },
  };
}
