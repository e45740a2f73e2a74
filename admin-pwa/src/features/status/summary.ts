import { isSameVersion, lacksOnlyFiles } from '@joinery/shared/content/site-version';
import { i18n } from '@joinery/shared/i18n/i18n';
import { splitStoragePath } from '@joinery/shared/photos/storage-path';
import { attachmentsBucket } from '@joinery/shared/sales/enquiries/enquiry';
import type { BuildWait } from '@joinery/shared/sync/publish-state';
import type { Facts, OutboxEntry } from '../../data/store/database.ts';
import { partOutbox } from '../../data/store/overlay.ts';
import { questionsOf } from '../../data/store/questions.ts';
import { describeWork, totalOf, type WorkCount } from '../../data/store/work-on-device.ts';
import { dayAndTimeOf } from '../../ui/formats.ts';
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

const safe = i18n.t('Your work is safe on this device.');

export function permissionDenied(table = 'content'): string {
  return i18n.t(
    'Permission denied: You may not have the required permissions to update/create/delete {table, select, product_categories {product categories} product_category_details {product details} product_gallery {gallery images} other {this content}}.',
    { table },
  );
}

/** What keeps the device from syncing at all. */
function obstacle({ entries, facts, isFull }: DeviceState): Summary | undefined {
  const tone = 'attention';
  if (isFull) {
    const detail = i18n.t(
      'This device is out of storage space, so it may not be able to save work or receive enquiries. Remove photos that are waiting here, or free some space on the device. What you have already saved is safe.',
    );
    return { tone, label: i18n.t('This device is full'), detail };
  }
  const state = facts.connection?.state;
  if (state === 'signed-out') {
    const detail = i18n.t(
      'Your work is safe on this device. Enter your password to carry on syncing.',
    );
    return { tone, label: i18n.t('Sign in to sync'), detail };
  }
  if (state === 'forbidden') {
    const denied = permissionDenied(entries[0]?.operations[0]?.table);
    const detail = i18n.t(
      '{denied} This account is no longer an administrator, so the website’s content has been removed from this device. Your work is safe on this device.',
      { denied },
    );
    return { tone, label: i18n.t('Permission denied'), detail };
  }
  if (state === 'app-outdated') {
    const detail = i18n.t(
      'Your work is safe on this device. The app is fetching its new version, and will reopen by itself and send your work.',
    );
    return { tone, label: i18n.t('Update needed'), detail };
  }
  if (state === 'server-outdated') {
    const detail = i18n.t(
      'Your work is safe on this device. This app is newer than the server, and will send your work once the server has been upgraded.',
    );
    return { tone: 'waiting', label: i18n.t('Waiting for the server'), detail };
  }
  return undefined;
}

function whyWaiting(entries: OutboxEntry[], facts: Facts): string {
  const { connection, pushFailure, uploadFailure, buckets } = facts;
  const lacksBucket = entries
    .flatMap((entry) => entry.photoPaths)
    .map((path) => splitStoragePath(path).bucket)
    // Only the public buckets are listed.
    .some((bucket) => bucket !== attachmentsBucket && buckets?.includes(bucket) === false);
  const failure =
    connection?.state === 'failing' ? connection.reason : (pushFailure ?? uploadFailure);
  if (connection?.state === 'offline')
    return i18n.t('Your work is safe on this device. It will be sent when there is a connection.');
  if (failure)
    return i18n.t(
      'Your work is safe on this device. Sending failed, and will be tried again. {failure}',
      { failure },
    );
  if (lacksBucket)
    return i18n.t(
      'Your work is safe on this device. Its photos are waiting for a missing storage bucket.',
    );
  return i18n.t('Your work is safe on this device. It is being sent now.');
}

export function describeWait({ until, used, allowed }: BuildWait): string {
  const { day, time } = dayAndTimeOf(until);
  return i18n.t(
    '{day, select, today {The website’s next update is today at {time}.} other {The website’s next update is on {time}.}} Its host allows {allowed, number} updates a month and {used, number} have been used, so they are being spaced out.',
    { day, time, allowed, used },
  );
}

function withNothingWaiting(facts: Facts, readable: (reason: string) => string): Summary {
  const { connection, databaseVersion, servedVersion, publishTrouble } = facts;
  if (connection?.state === 'offline') {
    const detail = i18n.t(
      'Nothing is waiting to be sent. You can keep working without a connection.',
    );
    return { tone: 'quiet', label: i18n.t('Offline'), detail };
  }
  if (connection?.state === 'failing') {
    const detail = i18n.t('Nothing is waiting to be sent. The server said: {reason}', {
      reason: connection.reason,
    });
    return { tone: 'waiting', label: i18n.t('Cannot sync'), detail };
  }
  if (!databaseVersion) {
    return {
      tone: 'quiet',
      label: i18n.t('Loading content'),
      detail: i18n.t('The content is on its way.'),
    };
  }
  if (servedVersion && isSameVersion(servedVersion, databaseVersion)) {
    return {
      tone: 'live',
      label: i18n.t('Live'),
      detail: i18n.t(
        'Everything is saved and on the website. Only drafts, and photos that wait for approval, are held back.',
      ),
    };
  }
  if (publishTrouble?.kind === 'waiting') {
    const detail = i18n.t('Everything is saved on the server. {wait}', {
      wait: describeWait(publishTrouble),
    });
    return { tone: 'waiting', label: i18n.t('Waiting to publish'), detail };
  }
  if (publishTrouble) {
    const label =
      publishTrouble.kind === 'failed' ? i18n.t('Publishing failed') : i18n.t('Publishing stalled');
    const detail = i18n.t(
      'The server has what you saved, but the website still shows an earlier version. {reason}',
      {
        reason: publishTrouble.reason
          ? readable(publishTrouble.reason)
          : i18n.t('It is taking longer than it should; the host’s build log may say why.'),
      },
    );
    return { tone: 'attention', label, detail };
  }
  const detail = lacksOnlyFiles(servedVersion, databaseVersion)
    ? i18n.t('Your words are on the website. New photos and PDFs follow as they are prepared.')
    : i18n.t('Everything is saved on the server. The website has not caught up yet.');
  return { tone: 'quiet', label: i18n.t('Synced'), detail };
}

/** `readable` words a failed publish's reason. The first screen shows none, so it does without. */
export function summarise(
  state: DeviceState,
  readable: (reason: string) => string = String,
): Summary {
  const { entries, facts, work, otherWork } = state;
  const stopped = obstacle(state);
  if (stopped) return stopped;

  // This work is not sent automatically: someone must finish it.
  const unfinished = describeWork({ ...work, changes: 0 });
  const others = otherWork.reduce((total, other) => total + totalOf(other.work), 0);
  const notes = [
    unfinished && i18n.t('You still have work to finish: {unfinished}.', { unfinished }),
    others > 0 &&
      i18n.t(
        'Another account has left {count, plural, one {# unsent change} other {# unsent changes}} here.',
        { count: others },
      ),
  ].filter(Boolean);
  const { flowing } = partOutbox(entries);
  const total = flowing.length + work.forms + work.photos + others;
  const waiting = i18n.t(
    '{count, plural, one {# change} other {# changes}} waiting on this device',
    { count: total },
  );

  const asked = questionsOf(entries).length;
  if (asked > 0) {
    const label = i18n.t(
      '{count, plural, one {# change needs attention} other {# changes need attention}}',
      { count: asked },
    );
    return {
      tone: 'attention',
      label,
      detail:
        total > 0
          ? i18n.t(
              'Your work is safe on this device. Also {count, plural, one {# change} other {# changes}} waiting on this device.',
              { count: total },
            )
          : safe,
    };
  }
  if (flowing.length > 0) {
    const detail = [whyWaiting(flowing, facts), ...notes].join(' ');
    return { tone: 'waiting', label: waiting, detail };
  }
  const site = withNothingWaiting(facts, readable);
  if (total === 0) return site;
  return site.tone === 'attention'
    ? { ...site, detail: [site.detail, ...notes].join(' ') }
    : { tone: 'waiting', label: waiting, detail: [safe, ...notes].join(' ') };
}
