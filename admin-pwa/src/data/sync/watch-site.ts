// Whether the public site has caught up with the database, and if not, why.
import { isSameVersion, lacksOnlyFiles } from '@joinery/shared/content/site-version';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { PublishState } from '@joinery/shared/sync/publish-state';
import type { Facts, Store } from '../store/database.ts';
import { readFacts, recordFacts } from '../store/facts.ts';
import { serverNow } from '../store/server-time.ts';
import type { Transport } from './transport.ts';

const stalledAfter = 10 * 60_000;

/**
 * Whether the site shows the database's latest version. If it was already known to, the site is
 * asked again only when `isDoubted` is set.
 */
export async function isLive(
  store: Store,
  transport: Transport,
  isDoubted: boolean,
): Promise<boolean> {
  const { databaseVersion, servedVersion: known } = await readFacts(store);
  if (!databaseVersion) return false;
  if (known && !known.ahead && isSameVersion(known, databaseVersion) && !isDoubted) return true;
  const servedVersion = await transport.servedVersion();
  if (!servedVersion) return known !== undefined && isSameVersion(known, databaseVersion);

  const isCurrent = isSameVersion(servedVersion, databaseVersion);
  await recordFacts(store, { servedVersion, ...(isCurrent && { publishTrouble: undefined }) });
  const unusedPictures = isCurrent && (await transport.unusedPictures());
  if (unusedPictures) await recordFacts(store, { unusedPictures });
  return isCurrent;
}

function troubleOf(
  { state, reason, startedAt, wait }: PublishState,
  changedAt: string,
): Facts['publishTrouble'] {
  if (state === 'failed') return { kind: 'failed', reason };
  if (wait) return { kind: 'waiting', ...wait };
  // A build that had to wait is timed from its start, and not from the edit.
  const since = Math.max(Date.parse(changedAt), Date.parse(startedAt ?? changedAt));
  return Date.parse(serverNow()) - since > stalledAfter ? { kind: 'stalled', reason } : undefined;
}

/** Records why the site is behind. With a static host, this call is also what starts a build. */
export async function askPublisher(store: Store, transport: Transport): Promise<void> {
  const { databaseVersion, servedVersion } = await readFacts(store);
  const answer = await transport.publish(false).catch((): PublishState => ({
    state: 'publishing',
    reason: i18n.t('The publisher does not answer.'),
  }));
  const trouble = troubleOf(answer, databaseVersion?.changedAt ?? '');
  // Thousands of pictures take a long time to make, which is no stall.
  const isExpected = trouble?.kind === 'stalled' && lacksOnlyFiles(servedVersion, databaseVersion);
  await recordFacts(store, { publishTrouble: isExpected ? undefined : trouble });
}
