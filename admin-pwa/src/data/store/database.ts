// Everything the device keeps. Unsent work lives here, so a change to these shapes, or to the
// rows in them, needs a new Dexie version with an upgrade.
import type { LastBackups } from '@joinery/shared/backup/last-backups';
import type { GalleryTable, TableName } from '@joinery/shared/content/content-types';
import type { Role } from '@joinery/shared/content/roles';
import type { Fields } from '@joinery/shared/content/rows';
import type { ServedVersion, SiteVersion } from '@joinery/shared/content/site-version';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { toFormat2 } from '@joinery/shared/sync/formats/format-2';
import type { Fault } from '@joinery/shared/sync/health';
import type { Cursor, Operation, Outcome, Person } from '@joinery/shared/sync/protocol';
import type { BuildWait, UnusedPictures } from '@joinery/shared/sync/publish-state';
import { Dexie, type DexieOptions, type EntityTable, type Table } from 'dexie';
import { watchSpace } from './reserve.ts';
import { upgradeDevice } from './upgrade.ts';

export interface ServerRow {
  table: string;
  id: string;
  version: number;
  changedAt: string;
  data: Fields;
  /** Which full pull fetched this row; see `PullPosition.generation`. */
  generation: number;
}

export type Problem = Extract<Outcome, { status: 'conflict' | 'refused' }>;

/** One mutation: the operations of one save, which apply together or not at all. */
export interface OutboxEntry {
  sequence: number;
  mutationId: string;
  operations: Operation[];
  /** The sequence numbers of the earlier entries that it depends on. */
  after: number[];
  /** The Storage paths of the photos that its values refer to. */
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
  /** Its folder in the bucket. An enquiry's photos are under the enquiry's id. */
  folder?: string | undefined;
  path?: string;
  type: string;
  addedAt: number;
}

export interface Thumbnail {
  path: string;
  /** Null marks a picture that could not be fetched, so that each pull does not retry it. */
  bytes: ArrayBuffer | null;
  type: string;
  /** It was made on this device, and Storage may lack it. */
  isUnshared?: boolean;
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
  /** The address under /admin of the screen it was written on, unless that is its table's section. */
  screen?: string | undefined;
  /** The parked outbox entry that saving this form takes the place of. */
  replaces?: number;
  /** Identifies the open form that wrote it, which holds this mark (`tab-marks.ts`) while open. */
  writer?: string;
  /** The role may not read the row, so `base` holds only the changed fields; see `role-change.ts`. */
  isTrimmed?: boolean;
  /** Other tabs' drafts of the same form; see `kept-drafts.ts`. */
  earlier?: FormDraft[];
}

/** A photo in Bulk Upload, until it becomes a gallery row with the same id. */
export interface UploadCard {
  /** Also the id of its `LocalPhoto`. */
  id: string;
  fileName: string;
  bytesBefore: number;
  /** The mark (`tab-marks.ts`) of the tab that is copying its file. Absent once it is copied. */
  arrivingWith?: string;
  compressed?: { url: string; bytes: number };
  altText: string;
  caption: string;
  arabicAltText?: string;
  arabicCaption?: string;
  /** As the user typed it. Without one, the photo goes last, and this records where. */
  position?: number;
  /** Set by "Upload All Images". */
  destination?: { table: GalleryTable; categoryId: string };
  /** The Storage path of a photo whose every use it takes over, in place of joining a gallery. */
  replaces?: string | undefined;
  isUploaded?: boolean;
  error?: string;
  /** The error was the device's and not the file's, and the photo is still stored. */
  canRetry?: boolean;
}

export interface PullPosition {
  cursor: Cursor | null;
  /**
   * Goes up when the server answers `reset` and the pull restarts from the beginning. Rows of older
   * generations stay on screen until that pull has ended, and are then deleted.
   */
  generation: number;
  hasOlderRows: boolean;
}

export type Connection =
  | {
      state: 'online' | 'offline' | 'signed-out' | 'forbidden' | 'app-outdated' | 'server-outdated';
    }
  | { state: 'failing'; reason: string };

/** The rows that took a table from one revision to the next. */
export interface TableStep {
  from: string | undefined;
  to: string;
  ids: string[];
}

/** The sync engine's stored state. A field is absent until the engine has learned its value. */
export interface Facts {
  /** The account's email address. It is kept after logout, to say whose unsent work this is. */
  account?: string | undefined;
  /** The account's role, as the last pull gave it. */
  role?: Role;
  people?: Person[];
  position?: PullPosition;
  hasPulledAll?: boolean;
  /** Per table, a token that changes whenever its server rows do. */
  revisions?: Record<string, string>;
  /** Per table, its last step, if a short pull made it. Other tabs then read only those rows. */
  lastChanges?: Record<string, TableStep>;
  connection?: Connection;
  pushFailure?: string | undefined;
  uploadFailure?: string | undefined;
  buckets?: string[];
  databaseVersion?: SiteVersion;
  servedVersion?: ServedVersion;
  unusedPictures?: UnusedPictures;
  /** Why the site is behind, when it has failed, is taking too long, or waits for a build. */
  publishTrouble?:
    | { kind: 'failed' | 'stalled'; reason?: string | undefined }
    | ({ kind: 'waiting' } & BuildWait)
    | undefined;
  /** The site's faults, as Today last heard of them. */
  faults?: Fault[];
  canSuggest?: boolean;
  lastBackups?: LastBackups;
  /** The sample's `traces` when Today last found that none of them could be removed. */
  sampleGoneFor?: string;
  /**
   * When an enquiry or a note was last deleted. `filesErasedFor` is set to the same time once their
   * files have been removed from Storage.
   */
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
  thumbnails: Table<Thumbnail, string>;
  /** Batches of pictures whose thumbnails are still to be fetched or shared. */
  wantedThumbnails: Table<string[], number>;
  /** The files of open enquiries, by their key in the bucket. */
  attachments: Table<ArrayBuffer, string>;
  facts: Table<Facts, 'facts'>;
  /** Kept out of `facts`, because each poll writes it and every screen watches `facts`. */
  times: Table<number, 'last-sync' | 'thumbnails-swept'>;
  reserve: Table<ArrayBuffer, 'kept' | 'spare'>;
  /** Fires "full" when a write finds no room. */
  space: EventTarget;
}

/** The tables that hold what came from the server. A pull fills them, and a logout empties them. */
export function serverTables(store: Store): Table[] {
  return [store.rows, store.facts, store.thumbnails, store.wantedThumbnails, store.attachments];
}

export const storePrefix = 'admin-';

/** Each account has its own database, so that its unsent work is never sent as another account. */
export function openStore(userId: string, options?: DexieOptions): Store {
  // Dexie's query cache is off because of a bug: it keeps listing a row that was put outside a
  // transaction and then deleted inside one.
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
    // Dexie finds a table's rows by the first part of their key, so an index only slowed each write.
    .stores({ rows: '[table+id]', reserve: '', wantedThumbnails: '++' })
    .upgrade((upgrade) => upgradeDevice(toFormat2, upgrade));
  // oxlint-disable-next-line no-unsafe-type-assertion -- `stores` has just added those properties
  return Object.assign(database, { space: watchSpace(database) }) as Store;
}
