import { isSameVersion } from '@joinery/shared/content/site-version';
import { splitStoragePath } from '@joinery/shared/photos/storage-path';
import { count } from '@joinery/shared/text/count';
import type { Facts, OutboxEntry } from '../store/database.ts';
import { partOutbox } from '../store/overlay.ts';
import { questionsOf } from '../store/questions.ts';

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

function whyWaiting(entries: OutboxEntry[], { connection, uploadFailure, buckets }: Facts): string {
  const lacksBucket = entries
    .flatMap((entry) => entry.photoPaths)
    .some((path) => buckets?.includes(splitStoragePath(path).bucket) === false);
  const failure = connection?.state === 'failing' ? connection.reason : uploadFailure;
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
    const detail = `Everything is saved on the server, but the website still shows an earlier version. ${publishTrouble.reason ?? 'It is taking longer than it should; the host’s build log may say why.'}`;
    return { tone: 'attention', label, detail };
  }
  const detail = 'Everything is saved on the server. The website has not caught up yet.';
  return { tone: 'quiet', label: 'Synced', detail };
}

export function summarise(entries: OutboxEntry[], facts: Facts): Summary {
  const { flowing } = partOutbox(entries);
  const asked = questionsOf(entries).length;
  const { connection } = facts;
  const waiting = `${count(flowing.length, 'change')} waiting on this device`;

  if (connection?.state === 'signed-out') {
    const detail = `${safe} Enter your password to carry on syncing.`;
    return { tone: 'attention', label: 'Sign in to sync', detail };
  }
  if (connection?.state === 'forbidden') {
    const table = flowing[0]?.operations[0]?.table ?? 'content';
    const things = permissionNames[table] ?? table.replaceAll('_', ' ');
    const detail = `Permission denied: You may not have the required permissions to update/create/delete ${things}. This account is no longer an administrator. ${safe}`;
    return { tone: 'attention', label: 'Permission denied', detail };
  }
  if (asked > 0) {
    const label = `${count(asked, 'change')} ${asked === 1 ? 'needs' : 'need'} attention`;
    const others = flowing.length > 0 ? ` Also ${waiting}.` : '';
    return { tone: 'attention', label, detail: `${safe}${others}` };
  }
  if (flowing.length > 0) {
    return { tone: 'waiting', label: waiting, detail: whyWaiting(flowing, facts) };
  }
  return withNothingWaiting(facts);
}
