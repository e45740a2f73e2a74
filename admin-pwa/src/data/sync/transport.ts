import type { ServedVersion } from '@joinery/shared/content/site-version';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Cursor, Outcome, PullReply } from '@joinery/shared/sync/protocol';
import type { PublishState, UnusedPictures } from '@joinery/shared/sync/publish-state';
import type { Connection } from '../store/database.ts';
import type { ImageBytes } from '../store/photos.ts';

/** A failure that is not the request's fault, such as being offline. It never parks a mutation. */
export class Interruption extends Error {
  readonly state: Exclude<Connection['state'], 'online' | 'failing'>;

  constructor(state: Interruption['state']) {
    super(i18n.t('Sync is paused: {state}', { state }));
    this.state = state;
  }
}

/** The database failed on a request, or the request was too large. A mutation may be the cause. */
export class Rejection extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export type UploadResult =
  { status: 'stored' | 'no-bucket' } | { status: 'refused'; code: string; message: string };

/** The engine's whole view of the network. Any call may throw, and is then tried again. */
export interface Transport {
  /** Each mutation is JSON text. There may be fewer outcomes than mutations. */
  push: (mutations: string[]) => Promise<Outcome[]>;
  /** Of the mutations in `applied`, the reply names those that the server has no receipt for. */
  pull: (since: Cursor | null, applied: string[], maxBytes: number) => Promise<PullReply>;
  /** A file that is already there counts as stored. */
  upload: (path: string, image: ImageBytes, cacheSeconds: number) => Promise<UploadResult>;
  /** Undefined when Storage has no such file. */
  download: (path: string) => Promise<ImageBytes | undefined>;
  /** An enquiry's file. Undefined when Storage does not have it. */
  attachment: (key: string) => Promise<ArrayBuffer | undefined>;
  /** Removes the files of every deleted enquiry. */
  removeAbandonedAttachments: () => Promise<void>;
  /** Lists only public buckets, since the site cannot show a picture from a private one. */
  listBuckets: () => Promise<string[]>;
  /** What the public site is showing; undefined if it does not say. */
  servedVersion: () => Promise<ServedVersion | undefined>;
  unusedPictures: () => Promise<UnusedPictures | undefined>;
  /** Returns the state of publishing. With `isUrgent`, a publish starts without the usual wait. */
  publish: (isUrgent: boolean) => Promise<PublishState>;
}
