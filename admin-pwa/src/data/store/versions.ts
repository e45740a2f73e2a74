import type { Fields } from '@joinery/shared/content/rows';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import type { HistoryEntry } from '@joinery/shared/sync/history';
import type { Operation } from '@joinery/shared/sync/protocol';
import { pick } from 'es-toolkit';
import type { Store } from './database.ts';
import { changedFields } from './operations.ts';
import { queueChanges, type Change } from './outbox.ts';
import { withPlace } from './positions.ts';
import { readRow } from './rows.ts';

/** The rest of an enquiry, such as the state of its mail, records events and never goes back. */
const staffColumns = [
  'name',
  'phone',
  'email',
  'subject',
  'source',
  'language',
  'status',
  'notes',
  'is_read',
  'assignee_id',
  'follow_up_on',
];

/** What a row held at `version`, given that row's history entries, newest first. */
function stateAt(version: number, entries: HistoryEntry[]): Fields | undefined {
  const then = entries.find((entry) => entry.version <= version);
  if (then) return then.data ?? undefined;
  const next = entries.at(-1);
  return next?.data && next.earlier ? { ...next.data, ...next.earlier } : undefined;
}

function isArrival({ data, earlier }: HistoryEntry): boolean {
  return data !== null && earlier === null;
}

/**
 * The version at which a save ended. Saving a new page creates the page and its pieces as several
 * log entries, and the states between them are ones that nobody saved. So creations within a minute
 * of the chosen one count as the same save.
 */
function endOfSave(version: number, history: HistoryEntry[]): number {
  const [chosen, ...later] = history.filter((entry) => entry.version >= version).toReversed();
  if (!chosen || !isArrival(chosen)) return version;
  const isOfSave = (entry: HistoryEntry): boolean =>
    isArrival(entry) && Date.parse(entry.changedAt) - Date.parse(chosen.changedAt) < 60_000;
  const end = later.findIndex((entry) => !isOfSave(entry));
  return (end < 0 ? later : later.slice(0, end)).at(-1)?.version ?? version;
}

/**
 * Puts a record's rows back as they stood at `version`, as an ordinary edit, so that the history
 * keeps what it replaces. A row stays where it is in its list, and stays published, scheduled or
 * a draft. Returns whether anything changed.
 */
export function restoreVersion(
  store: Store,
  title: string,
  history: HistoryEntry[],
  version: number,
): Promise<boolean> {
  return store.transaction('rw', store.rows, store.facts, store.outbox, async () => {
    const changes: Change[] = [];
    for (const { table, id } of new Map(history.map((entry) => [entry.id, entry])).values()) {
      const current = await readRow(store, table, id);
      const entries = history.filter((entry) => entry.id === id);
      // A piece of copy that did not yet exist goes back to the original wording.
      const state =
        stateAt(endOfSave(version, history), entries) ??
        (table === 'page_content' && { content_value: null, content_value_ar: null });
      if (!current || !state) continue;
      const {
        position: _position,
        is_draft: _isDraft,
        publish_at: _time,
        is_arabic_published: _isArabicPublished,
        created_at: _created,
        ...changed
      } = changedFields(current, state);
      const values = table === enquiriesTable ? pick(changed, staffColumns) : changed;
      const operation: Operation = { kind: 'update', table, id, base: current, values };
      if (Object.keys(values).length > 0)
        changes.push(...(await withPlace(store, title, operation)));
    }
    await queueChanges(store, changes);
    return changes.length > 0;
  });
}
