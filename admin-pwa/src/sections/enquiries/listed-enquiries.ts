import { byIdentity } from '@joinery/shared/content/by-identity';
import { enquiriesTable, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import type { Row } from '@joinery/shared/content/rows';
import { groupBy, isEqual, sortBy } from 'es-toolkit';
import { useMemo } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { usePeople } from '../../data/use-role.ts';
import { nameOf } from './people.ts';

/** An enquiry with what the inbox searches and exports besides its own columns. */
export interface ListedEnquiry {
  enquiry: Enquiry;
  assignee?: string | undefined;
  notes: (Row<'enquiry_notes'> & { author: string | undefined })[];
}

const newestFirst = byIdentity((rows: Enquiry[]) =>
  rows.toSorted((first, second) => second.submitted_at.localeCompare(first.submitted_at)),
);

const lastListed = new WeakMap<Enquiry, ListedEnquiry>();

/** An entry that has not changed stays the same object, so a search need not read it again. */
function steady(listed: ListedEnquiry): ListedEnquiry {
  const last = lastListed.get(listed.enquiry);
  if (last && last.assignee === listed.assignee && isEqual(last.notes, listed.notes)) return last;
  lastListed.set(listed.enquiry, listed);
  return listed;
}

/** Newest first. Memoised, because each letter typed in the search box causes a render. */
export function useListedEnquiries(): ListedEnquiry[] | undefined {
  const [rows, notes] = [useRows(enquiriesTable), useRows('enquiry_notes')];
  const known = usePeople();
  return useMemo(() => {
    if (!rows || !notes) return undefined;
    const people = known ?? [];
    const signed = notes.map((note) => ({ ...note, author: nameOf(people, note.added_by) }));
    const notesOf = groupBy(sortBy(signed, ['created_at']), ({ enquiry_id }) => enquiry_id);
    return newestFirst(rows).map((enquiry) =>
      steady({
        enquiry,
        assignee: nameOf(people, enquiry.assignee_id),
        notes: notesOf[enquiry.id] ?? [],
      }),
    );
  }, [rows, notes, known]);
}
