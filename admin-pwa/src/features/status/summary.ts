import { isSameVersion } from '@joinery/shared/content/site-version';
import { splitStoragePath } from '@joinery/shared/photos/storage-path';
import { count } from '@joinery/shared/text/count';
import type { Facts, OutboxEntry } from '../../data/store/database.ts';
import { partOutbox } from '../../data/store/overlay.ts';
import { questionsOf } from '../../data/store/questions.ts';
import { describeWork, totalOf, type WorkCount } from '../../data/store/work-on-device.ts';
import type { OtherWork } from './use-other-work.ts';

export interface DeviceState {
  entries: OutboxEntry[];
  facts: Facts;
  work: Omit<WorkCount, 'changes'>;
  /** What other accounts have left unsent here. */
  otherWork: OtherWork[];
  isFull: boolean;
}

/** The answer to "is my work safe, and is it live?". */
export interface Summary {
  tone: 'live' | 'quiet' | 'waiting' | 'attention';
  label: string;
  detail: string;
}

const safe = 'Your work is safe on this device.';

const permissionNames: Record<string, string> = {
  product_category_details: 'product details',
  product_gallery: 'gallery images',
};

export function permissionDenied(table = 'content'): string {
  const things = permissionNames[table] ?? table.replaceAll('_', ' ');
  return `Permission denied: You may not have the required permissions to update/create/delete ${things}.`;
}

/** What keeps the device from syncing at all. */
function obstacle({ entries, facts, isFull }: DeviceState): Summary | undefined {
  const tone = 'attention';
  if (isFull) {
    const detail =
      'This device is out of storage space, so it may not be able to save work or receive enquiries. Remove photos that are waiting here, or free some space on the device. What you have already saved is safe.';
    return { tone, label: 'This device is full', detail };
  }
  const state = facts.connection?.state;
  if (state === 'signed-out') {
    const detail = `${safe} Enter your password to carry on syncing.`;
    return { tone, label: 'Sign in to sync', detail };
  }
  if (state === 'forbidden') {
    const denied = permissionDenied(entries[0]?.operations[0]?.table);
    const detail = `${denied} This account is no longer an administrator, so the website’s content has been removed from this device. ${safe}`;
    return { tone, label: 'Permission denied', detail };
  }
  if (state === 'app-outdated') {
    const detail = `${safe} The app is fetching its new version, and will reopen by itself and send your work.`;
    return { tone, label: 'Update needed', detail };
  }
  if (state === 'server-outdated') {
    const detail = `${safe} This app is newer than the server, and will send your work once the server has been upgraded.`;
    return { tone: 'waiting', label: 'Waiting for the server', detail };
  }
  return undefined;
}

function whyWaiting(entries: OutboxEntry[], facts: Facts): string {
  const { connection, pushFailure, uploadFailure, buckets } = facts;
  const lacksBucket = entries
    .flatMap((entry) => entry.photoPaths)
    .some((path) => buckets?.includes(splitStoragePath(path).bucket) === false);
  const failure =
    connection?.state === 'failing' ? connection.reason : (pushFailure ?? uploadFailure);
  if (connection?.state === 'offline') return `${safe} It will be sent when there is a connection.`;
  if (failure) return `${safe} Sending failed, and will be tried again. ${failure}`;
  if (lacksBucket) return `${safe} Its photos are waiting for a missing storage bucket.`;
  return `${safe} It is being sent now.`;
}

function withNothingWaiting(facts: Facts): Summary {
  const { connection, databaseVersion, servedVersion, publishTrouble } = facts;
  if (connection?.state === 'offline') {
    const detail = 'Nothing is waiting to be sent. You can keep working without a connection.';
    return { tone: 'quiet', label: 'Offline', detail };
  }
  if (connection?.state === 'failing') {
    const detail = `Nothing is waiting to be sent. The server said: ${connection.reason}`;
    return { tone: 'waiting', label: 'Cannot sync', detail };
  }
  if (!databaseVersion) {
    return { tone: 'quiet', label: 'Loading content', detail: 'The content is on its way.' };
  }
  if (servedVersion && isSameVersion(servedVersion, databaseVersion)) {
    return { tone: 'live', label: 'Live', detail: 'Everything is saved and on the website.' };
  }
  if (publishTrouble) {
    const label = `Publishing ${publishTrouble.kind}`;
    const detail = `The server has what you saved, but the website still shows an earlier version. ${publishTrouble.reason ?? 'It is taking longer than it should; the host’s build log may say why.'}`;
    return { tone: 'attention', label, detail };
  }
  const detail = 'Everything is saved on the server. The website has not caught up yet.';
  return { tone: 'quiet', label: 'Synced', detail };
}

export function summarise(state: DeviceState): Summary {
  const { entries, facts, work, otherWork } = state;
  const stopped = obstacle(state);
  if (stopped) return stopped;

  // This work is not sent automatically: someone must finish it.
  const unfinished = describeWork({ ...work, changes: 0 });
  const others = otherWork.reduce((total, other) => total + totalOf(other.work), 0);
  const notes = [
    unfinished && `You still have ${unfinished} to finish.`,
    others > 0 && `Another account has left ${count(others, 'unsent change')} here.`,
  ].filter(Boolean);
  const { flowing } = partOutbox(entries);
  const total = flowing.length + work.forms + work.photos + others;
  const waiting = `${count(total, 'change')} waiting on this device`;

  const asked = questionsOf(entries).length;
  if (asked > 0) {
    const label = `${count(asked, 'change')} ${asked === 1 ? 'needs' : 'need'} attention`;
    return { tone: 'attention', label, detail: total > 0 ? `${safe} Also ${waiting}.` : safe };
  }
  if (flowing.length > 0) {
    const detail = [whyWaiting(flowing, facts), ...notes].join(' ');
    return { tone: 'waiting', label: waiting, detail };
  }
  const site = withNothingWaiting(facts);
  if (total === 0) return site;
  return site.tone === 'attention'
    ? { ...site, detail: [site.detail, ...notes].join(' ') }
    : { tone: 'waiting', label: waiting, detail: [safe, ...notes].join(' ') };
}
