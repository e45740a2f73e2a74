// Decides whether a new row waits for a time, or is live or a draft from the start.
import { timeInBahrain } from '@joinery/shared/text/dates';
import { firstText } from '@joinery/shared/text/stored-text';
import type { SourceRow } from './source.ts';

/**
 * Makes the row a scheduled draft, if it has a time still to come, and says so. Any other time is
 * dropped, since the database would publish a draft at once whose time has passed.
 */
export function schedule({ values, withheld, datedAt }: SourceRow): string | undefined {
  const given = firstText(values['publish_at']);
  delete values['publish_at'];
  if (withheld && !withheld.waits) return undefined;
  const isAnnounced = withheld?.waits === 'for-its-date';
  const time = given ?? (isAnnounced ? datedAt : undefined);
  const isAhead = time !== undefined && Date.parse(time) > Date.now();
  if (!isAhead && !isAnnounced) return undefined;

  values['is_draft'] = true;
  if (!isAhead) return `${withheld?.cell} with no time still to come, so it is a draft`;
  values['publish_at'] = time;
  return `it is scheduled for ${timeInBahrain(time)}, Bahrain’s time`;
}
