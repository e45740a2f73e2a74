// The few things that screens ask of the server directly, and that so need a connection.
import { typeOf } from '@joinery/shared/content/content-types';
import type { Wanted } from '@joinery/shared/review/suggestions';
import type { Fault } from '@joinery/shared/sync/health';
import {
  historyPageSchema,
  trashPageSchema,
  type HistoryEntry,
  type LogPage,
  type TrashEntry,
} from '@joinery/shared/sync/history';
import { receiptsPerPull } from '@joinery/shared/sync/protocol';
import * as z from 'zod/mini';
import type { RowKey } from '../store/rows.ts';
import type { Transport } from '../sync/transport.ts';
import { connect, type Connection, type ConnectionParts } from './connection.ts';
import { readFaults } from './faults.ts';

/** `call` and `send` are for code that loads later, and brings its own schemas. */
export interface Server extends Pick<Connection, 'call' | 'send'> {
  history: (rows: RowKey[], before?: number) => Promise<LogPage<HistoryEntry>>;
  trash: (before?: number) => Promise<LogPage<TrashEntry>>;
  /** Takes a row in Trash. Resolves to whether its pictures have been removed from Storage yet. */
  deleteForGood: (row: RowKey, version: number) => Promise<boolean>;
  /** Those of the mutations that the server has no receipt for. */
  unapplied: (mutationIds: string[]) => Promise<string[]>;
  attachment: Transport['attachment'];
  download: Transport['download'];
  publish: Transport['publish'];
  faults: () => Promise<Fault[]>;
  canSuggest: () => Promise<boolean>;
  /** Asks for an AI suggestion. The suggestion itself arrives as a row in a later pull. */
  suggest: (wanted: Wanted) => Promise<unknown>;
  /** Sends whichever of an enquiry's two mails has not been sent. */
  mailAgain: (id: string) => Promise<unknown>;
  /** Mails a sent revision's link to its customer. */
  mailQuotation: (id: string) => Promise<unknown>;
  /** `features/staff` gives the requests and answers their types. */
  staff: (action: string, request: object) => Promise<unknown>;
}

export function serverOf(parts: ConnectionParts, transport: Transport): Server {
  const { attachment, download, publish, pull } = transport;
  const { call, send, callGated, invoke } = connect(parts);
  return {
    call,
    send,
    attachment,
    download,
    publish,
    async unapplied(mutationIds) {
      const found: string[] = [];
      for (let start = 0; start < mutationIds.length; start += receiptsPerPull)
        found.push(
          ...(await pull(null, mutationIds.slice(start, start + receiptsPerPull), 0)).lost,
        );
      return found;
    },
    async canSuggest() {
      return z.object({ isSetUp: z.boolean() }).parse(await invoke('suggest-content/status', {}))
        .isSetUp;
    },
    faults: () => readFaults(parts),
    suggest: (wanted) => invoke('suggest-content', wanted),
    mailAgain: (id) => invoke('send-contact-email/again', { id }),
    mailQuotation: (id) => invoke('quotation/mail', { id }),
    staff: (action, request) => invoke(`staff/${action}`, request),
    async history(rows, before) {
      return historyPageSchema.parse(
        await callGated('record_history', { request: { rows, before } }),
      );
    },
    async deleteForGood({ table, id }, version) {
      await callGated('delete_for_good', { request: { table, id, version } });
      // A quotation or a saved item has no pictures of its own, and sales may not ask for a sweep.
      if (typeOf(table).area === 'customers') return true;
      // If this fails, the schedule sweeps within minutes.
      return invoke('sweep', {}).then(
        () => true,
        () => false,
      );
    },
    async trash(before) {
      return trashPageSchema.parse(await callGated('list_trash', { request: { before } }));
    },
  };
}
