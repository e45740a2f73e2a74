// Everything the device keeps. Unsent work lives here, so a change to these shapes, or to the
// rows in them, needs a new Dexie version with an upgrade.
import type { Fields, TableName } from '@joinery/shared/content/rows';
import type { SiteVersion } from '@joinery/shared/content/site-version';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { toFormat2 } from '@joinery/shared/sync/formats/format-2';
import type { Cursor, Operation, Outcome } from '@joinery/shared/sync/protocol';
import type { UnusedPictures } from '@joinery/shared/sync/publish-state';
import { Dexie, type DexieOptions, type EntityTable, type Table } from 'dexie';
import { watchSpace } from './reserve.ts';
import { upgradeDevice } from './upgrade.ts';

export interface ServerRow {
  table: string;
  id: string;
  version: number;
  changedAt: string;
  data: Fields;
  /** Which pull from zero brought it; see `PullPosition`. */
  generation: number;
}

export type Problem = Extract<Outcome, { status: 'conflict' | 'refused' }>;

/** One save: operations that apply together or not at all. */
export interface OutboxEntry {
  sequence: number;
  mutationId: string;
  operations: Operation[];
  /** The sequence numbers of the entries it builds on, which are all lower than its own. */
  after: number[];
  /** Storage paths that its values name. */
  photoPaths: string[];
  state: 'waiting' | 'applied' | 'parked';
  problem?: Problem;
  /** The name of what was changed, as the owner knows it. */
  title: string;
  savedAt: number;
}

/** A photo added on this device. `path` is set once it is compressed, and never changes. */
export interface LocalPhoto {
  id: string;
  state: 'original' | 'compressed' | 'uploaded';
  bucket: Bucket;
  path?: string;
  type: string;
  addedAt: number;
}

/** A half-written form. */
export interface FormDraft {
  table: TableName;
  id: string;
  isNew: boolean;
  /** The row as it was when the form was opened. */
  base: Fields;
  /** What else the form started with, such as today's date for a new post. */
  preset?: Fields;
  /** Only what has been changed. */
  values: Fields;
  /** The parked outbox entry that saving this form takes the place of. */
  replaces?: number;
  /** The opening of the form that wrote it. It is a mark in `tab-marks.ts` while that lasts. */
  writer?: string;
  /** Other tabs' drafts of the same form; see `kept-drafts.ts`. */
  earlier?: FormDraft[];
}

/** A photo in Bulk Upload, until it becomes a gallery row with the same id. */
export interface UploadCard {
  /** Also the id of its `LocalPhoto`. */
  id: string;
  fileName: string;
  bytesBefore: number;
  /** Until its file has been copied to the device: the mark of the tab that is copying it. */
  arrivingWith?: string;
  compressed?: { url: string; bytes: number };
  altText: string;
  caption: string;
  /** Absent until it is typed, or fixed by asking for the upload. */
  position?: number;
  /** Set by "Upload All Images". */
  destination?: { table: 'product_gallery' | 'maintenance_gallery'; categoryId: string };
  isUploaded?: boolean;
  error?: string;
  /** The device was at fault, not the file, and the photo is still kept. */
  canRetry?: boolean;
}

export interface PullPosition {
  cursor: Cursor | null;
  /** Goes up when the server says to start again. Older rows stay until that pull has ended. */
  generation: number;
  hasOlderRows: boolean;
}

export type Connection =
  | {
      state: 'online' | 'offline' | 'signed-out' | 'forbidden' | 'app-outdated' | 'server-outdated';
    }
  | { state: 'failing'; reason: string };

/** What the engine last learned. A fact it has not learned yet is absent. */
export interface Facts {
  /** The account's email address. It outlasts logging out, to say whose unsent work this is. */
  account?: string | undefined;
  position?: PullPosition;
  hasPulledAll?: boolean;
  /** Per table, a token that changes whenever its server rows do. */
  revisions?: Record<string, string>;
  connection?: Connection;
  pushFailure?: string | undefined;
  uploadFailure?: string | undefined;
  buckets?: string[];
  databaseVersion?: SiteVersion;
  servedVersion?: SiteVersion;
  unusedPictures?: UnusedPictures;
  /** Why the site is behind, when it has failed to catch up or is taking too long. */
  publishTrouble?: { kind: 'failed' | 'stalled'; reason?: string | undefined } | undefined;
  canSuggest?: boolean;
  /** When an enquiry was last deleted, and which such deletion has had its files removed. */
  erasedAt?: string;
  filesErasedFor?: string;
}

// Bytes are ArrayBuffers in tables of their own, because Safari can refuse to store a Blob.
export interface Store extends Dexie {
  rows: Table<ServerRow, [string, string]>;
  outbox: EntityTable<OutboxEntry, 'sequence'>;
  drafts: Table<FormDraft, [string, string]>;
  uploadCards: Table<UploadCard, string>;
  photos: Table<LocalPhoto, string>;
  photoBytes: Table<{ id: string; bytes: ArrayBuffer }, string>;
  /** Null bytes record a picture that could not be had, so it is not asked for on every pull. */
  thumbnails: Table<{ path: string; bytes: ArrayBuffer | null; type: string }, string>;
  /** The files of open enquiries, by their key in the bucket. */
  attachments: Table<ArrayBuffer, string>;
  facts: Table<Facts, 'facts'>;
  /** Apart from `facts`, which every screen watches, because each poll writes it. */
  times: Table<number, 'last-sync'>;
  reserve: Table<ArrayBuffer, 'kept' | 'spare'>;
  /** Fires "full" when a write finds no room. */
  space: EventTarget;
}

export const storePrefix = 'admin-';

/** One database per account, so that unsent work is never sent under another. */
export function openStore(userId: string, options?: DexieOptions): Store {
  // Dexie's query cache goes on listing a row that was put alone and then deleted in a transaction.
  const database = new Dexie(storePrefix + userId, { cache: 'disabled', ...options });
  database.version(1).stores({
    rows: '[table+id], table',
    outbox: '++sequence, state',
    drafts: '[table+id], table',
    uploadCards: 'id',
    photos: 'id, &path',
    photoBytes: 'id',
    thumbnails: 'path, type',
    facts: '',
    times: '',
  });
  database.version(2).stores({ attachments: '' });
  database
    .version(3)
    .stores({ reserve: '' })
    .upgrade((upgrade) => upgradeDevice(toFormat2, upgrade));
  // oxlint-disable-next-line no-unsafe-type-assertion -- `stores` has just added those properties
  return Object.assign(database, { space: watchSpace(database) }) as Store;
}
