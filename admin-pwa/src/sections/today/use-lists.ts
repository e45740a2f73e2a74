// Today's four lists. Only the lines that are shown are put into words, so thousands cost little.
import type { TableName } from '@joinery/shared/content/content-types';
import { ownerOf } from '@joinery/shared/content/links';
import { recordKinds, recordName } from '@joinery/shared/content/record-name';
import { mayWrite, type Role } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { enquiriesTable, isUnread, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { isDue } from '@joinery/shared/sales/enquiries/follow-up';
import type { Quotation } from '@joinery/shared/sales/quotations/quotation';
import { useLiveQuery } from 'dexie-react-hooks';
import { useMemo } from 'react';
import type { FormDraft, OutboxEntry } from '../../data/store/database.ts';
import { isMove } from '../../data/store/operations.ts';
import { partOutbox } from '../../data/store/overlay.ts';
import { questionsOf, type Question } from '../../data/store/questions.ts';
import { readEntries } from '../../data/store/unsent.ts';
import {
  useAwaiting,
  usePendingSuggestions,
  type TableRow,
} from '../../data/store/use-awaiting.ts';
import { useRows, useStore } from '../../data/store/use-store.ts';
import { useToday } from '../../data/store/use-today.ts';
import { holdsPhoto } from '../../data/store/work-on-device.ts';
import { useRole } from '../../data/use-role.ts';
import { formAddress, hasForm } from '../../editor/form-address.ts';
import {
  bulkUploadItem,
  describeChange,
  halfWrittenItem,
  type WorkItem,
} from '../../features/status/work-items.ts';
import { when } from '../../ui/formats.ts';
import type { Line, List } from './panel.tsx';

const shownLimit = 5;
const weekMs = 7 * 86_400_000;
const reviewAddress = `${adminPath}/content-review`;
const enquiriesAddress = `${adminPath}/enquiries`;

/** `address` is where the rest are. Without one, they are in the sync centre. */
export function cutList(title: string, count: number, lines: Line[], address?: string): List {
  const name = i18n.t('See all {count, number}', { count });
  const rest = count > shownLimit ? { name, address } : undefined;
  return { title, count, lines: lines.slice(0, shownLimit), rest };
}

function enquiryLine({ id, name, subject, submitted_at }: Enquiry): Line {
  const address = formAddress({ table: enquiriesTable, id });
  return { key: id, name, note: subject, time: when(submitted_at), address };
}

/** Once the owner has moved an enquiry on from New, its mail no longer matters. */
function needsMail({ status, company_mail, visitor_mail }: Enquiry): boolean {
  return status === 'new' && [company_mail, visitor_mail].includes('failed');
}

/** Each kind has its rest in another place, so each is cut by itself. */
function answersList(
  questions: Question[],
  unmailed: Enquiry[],
  suggestions: number,
  held: number,
): List {
  const cut = (key: string, lines: Line[], count: number, address?: string): Line[] => {
    const name = i18n.t('{count, number} more like these', { count: count - lines.length });
    return count > lines.length ? [...lines, { key, name, note: '', address }] : lines;
  };
  const asked = questions.slice(0, 3).map(({ entry, edits }) => ({
    key: entry.mutationId,
    name: edits[0].title,
    note: i18n.t('Your change was not applied. Choose what to do.'),
  }));
  const failed = unmailed.slice(0, 3).map((enquiry) => ({
    ...enquiryLine(enquiry),
    note: i18n.t('An email about this enquiry was not sent.'),
  }));
  const suggested = {
    key: 'suggestions',
    name: i18n.t('AI suggestions'),
    note: i18n.t('{count, number} to accept or reject', { count: suggestions }),
    address: reviewAddress,
  };
  const photos = {
    key: 'held',
    name: i18n.t('Photos waiting for approval'),
    note: i18n.t('{count, number} to approve or reject', { count: held }),
    address: reviewAddress,
  };
  return {
    title: i18n.t('Needs an answer'),
    count: questions.length + unmailed.length + suggestions + held,
    lines: [
      ...cut('questions', asked, questions.length),
      ...cut('unmailed', failed, unmailed.length, enquiriesAddress),
      ...(held > 0 ? [photos] : []),
      ...(suggestions > 0 ? [suggested] : []),
    ],
  };
}

/** A deletion or a reorder has no form to open. */
function changeAddress({ operations: [first] }: OutboxEntry, role: Role): string | undefined {
  if (!first || first.kind === 'delete' || isMove(first) || !hasForm(first.table)) return undefined;
  const { table, id, base, values } = first;
  if (!mayWrite(role, table)) return undefined;
  return formAddress({ table, id, categoryId: ownerOf(table, { ...base, ...values })?.id });
}

/**
 * What needs a person comes before what will be sent by itself. Work that the role can no longer
 * finish opens the sync centre, where it can be handed over.
 */
function waitingList(role: Role, forms: FormDraft[], photos: number, changes: OutboxEntry[]): List {
  const lineOf = (key: string, table: TableName, item: WorkItem): Line => ({
    ...item,
    key,
    address: mayWrite(role, table) ? item.address : undefined,
  });
  const uploads = photos > 0 ? [lineOf('photos', 'product_gallery', bulkUploadItem(photos))] : [];
  const count = uploads.length + forms.length + changes.length;
  const list = cutList(i18n.t('Waiting on this device'), count, [
    ...uploads,
    ...forms.slice(0, shownLimit).map((form) => lineOf(form.id, form.table, halfWrittenItem(form))),
    ...changes
      .slice(-shownLimit)
      .toReversed()
      .map((entry) => ({
        key: entry.mutationId,
        name: entry.title,
        note: describeChange(entry),
        address: changeAddress(entry, role),
      })),
  ]);
  // The header's status counts each photo, and the two figures must agree.
  const rest = list.rest && { name: i18n.t('See all in the sync centre') };
  return { ...list, count: photos + forms.length + changes.length, rest };
}

type Lists = Record<'answers' | 'enquiries' | 'drafts' | 'waiting', List> & {
  timed: TableRow[];
  due: Enquiry[];
  answered: Quotation[];
};

/** Undefined until everything has been read. */
export function useLists(): Lists | undefined {
  const store = useStore();
  const role = useRole();
  const entries = useLiveQuery(() => readEntries(store), [store]);
  const forms = useLiveQuery(() => store.drafts.toArray(), [store]);
  const photos = useLiveQuery(() => store.uploadCards.filter(holdsPhoto).count(), [store]);
  const awaiting = useAwaiting();
  const suggestions = usePendingSuggestions();
  const stored = useRows(enquiriesTable);
  const quotations = useRows('quotations') ?? [];
  const today = useToday();
  const enquiries = useMemo(
    () =>
      stored
        ?.filter((enquiry) => isUnread(enquiry) || needsMail(enquiry))
        .toSorted((first, second) => (first.submitted_at < second.submitted_at ? 1 : -1)),
    [stored],
  );
  if (!entries || !forms || photos === undefined || !awaiting || !suggestions || !enquiries)
    return undefined;

  const { drafts, held, timed } = awaiting;
  const unread = enquiries.filter(isUnread);
  const draftLines = drafts.slice(0, shownLimit).map(({ table, row }) => ({
    key: row.id,
    name: recordName(table, row),
    note: recordKinds[table],
    address: formAddress({ table, id: row.id }),
  }));
  return {
    answers: answersList(
      questionsOf(entries),
      enquiries.filter(needsMail),
      suggestions.length,
      held.length,
    ),
    enquiries: cutList(
      i18n.t('New enquiries'),
      unread.length,
      unread.slice(0, shownLimit).map(enquiryLine),
      `${enquiriesAddress}?unread`,
    ),
    drafts: cutList(i18n.t('Drafts'), drafts.length, draftLines, reviewAddress),
    waiting: waitingList(role, forms, photos, partOutbox(entries).flowing),
    timed,
    due: stored?.filter((enquiry) => isDue(enquiry, today)) ?? [],
    answered: quotations.filter(
      ({ answered_at }) => Date.parse(answered_at ?? '') > Date.parse(today) - weekMs,
    ),
  };
}
