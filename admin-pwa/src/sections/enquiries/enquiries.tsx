import { i18n } from '@joinery/shared/i18n/i18n';
import { isUnread, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import {
  detailsOf,
  sourceLabel,
  statusLabels,
} from '@joinery/shared/sales/enquiries/enquiry-words';
import { isDue } from '@joinery/shared/sales/enquiries/follow-up';
import { broughtBy } from '@joinery/shared/sales/enquiries/origin-words';
import { Button, NativeSelect, Stack, Text } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { useMemo, useState, type ReactNode } from 'react';
import { v7 as newId } from 'uuid';
import { useFacts } from '../../data/store/use-store.ts';
import { useToday } from '../../data/store/use-today.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import { download } from '../../ui/download.ts';
import { useSearchedPages } from '../../ui/lists/use-searched-pages.tsx';
import { useSearchParams } from '../../ui/router.tsx';
import { enquiriesCsv } from './csv.ts';
import classes from './enquiries.module.css';
import { EnquiryDialog } from './enquiry-dialog.tsx';
import { EnquiryItem } from './enquiry-item.tsx';
import { useListedEnquiries, type ListedEnquiry } from './listed-enquiries.ts';
import { assigneeOptions } from './people.ts';

const views = Object.entries({
  '': i18n.t('All but spam'),
  unread: i18n.t('Unread'),
  due: i18n.t('Follow-up due'),
  ...statusLabels,
  all: i18n.t('Everything'),
}).map(([value, label]) => ({ value, label }));

function isInView(enquiry: Enquiry, view: string, today: string): boolean {
  if (view === 'due') return isDue(enquiry, today);
  if (view === '') return enquiry.status !== 'spam';
  return view === 'unread' ? isUnread(enquiry) : view === 'all' || enquiry.status === view;
}

function wordsOf({ enquiry, assignee, notes: dated }: ListedEnquiry): string {
  const { reference, name, email, phone, subject, message, product, notes } = enquiry;
  return [
    [reference, name, email, phone, subject, message, product, notes, assignee],
    enquiry.source && sourceLabel(enquiry),
    detailsOf(enquiry).map(([, answer]) => answer),
    Object.values(broughtBy(enquiry)),
    dated.map(({ body }) => body),
  ]
    .flat()
    .join('\n');
}

export function Enquiries(): ReactNode {
  const all = useListedEnquiries();
  const { hasPulledAll, people = [] } = useFacts() ?? {};
  const today = useToday();
  const { target, open, close } = useEditorAddress();
  const [query] = useSearchParams();
  const [view, setView] = useState(['unread', 'due'].find((name) => query.has(name)) ?? '');
  const [product, setProduct] = useState('');
  const [assignee, setAssignee] = useState('');

  const { products, assigned } = useMemo(
    () => ({
      products: [...new Set(all?.flatMap(({ enquiry }) => enquiry.product ?? []))].toSorted(),
      assigned: [...new Set(all?.map(({ enquiry }) => enquiry.assignee_id))],
    }),
    [all],
  );
  const onOpen = useCallbackRef((id: string) => open({ id, isNew: false }));
  const { found, isPartial, shown, noMatch, search, pages } = useSearchedPages(
    (all ?? []).filter(
      ({ enquiry }) =>
        isInView(enquiry, view, today) &&
        (!products.includes(product) || enquiry.product === product) &&
        (assignee === '' || assignee === (enquiry.assignee_id ?? 'nobody')),
    ),
    i18n.t('Search enquiries'),
    wordsOf,
  );
  if (!all) return null;

  // The address of a note opens its enquiry.
  const opened =
    target &&
    all.find(({ enquiry, notes }) => [enquiry, ...notes].some(({ id }) => id === target.id))
      ?.enquiry;
  const none = hasPulledAll
    ? i18n.t('No enquiries yet')
    : i18n.t('The enquiries have not reached this device yet.');
  const exportFound = (): void =>
    download(
      `enquiries-${today}.csv`,
      new Blob([enquiriesCsv(found)], { type: 'text/csv;charset=utf-8' }),
    );
  return (
    <Stack>
      <div className={classes.filters}>
        {search}
        <Button px="xs" onClick={() => open({ id: newId(), isNew: true })}>
          {i18n.t('Add an enquiry')}
        </Button>
        <NativeSelect
          aria-label={i18n.t('Show')}
          data={views}
          value={view}
          onChange={({ target: select }) => setView(select.value)}
        />
        <NativeSelect
          aria-label={i18n.t('Assignee')}
          data={[
            { value: '', label: i18n.t('Any assignee') },
            { value: 'nobody', label: i18n.t('Not assigned') },
            ...assigneeOptions(people, assigned),
          ]}
          value={assignee}
          onChange={({ target: select }) => setAssignee(select.value)}
        />
        <NativeSelect
          aria-label={i18n.t('Product')}
          data={[{ value: '', label: i18n.t('Any product') }, ...products]}
          value={product}
          onChange={({ target: select }) => setProduct(select.value)}
        />
        <Button variant="default" disabled={found.length === 0 || isPartial} onClick={exportFound}>
          {i18n.t('Export CSV')}
        </Button>
      </div>
      {shown.length > 0 ? (
        <ul className={classes.list} aria-label={i18n.t('Enquiries')}>
          {shown.map((listed) => (
            <EnquiryItem
              key={listed.enquiry.id}
              enquiry={listed.enquiry}
              assignee={listed.assignee}
              today={today}
              onOpen={onOpen}
            />
          ))}
        </ul>
      ) : (
        <Text c="dimmed" ta="center" py={64}>
          {all.length > 0 ? noMatch : none}
        </Text>
      )}
      {pages}
      {target && (
        <EnquiryDialog
          key={opened?.id ?? target.id}
          target={{ ...target, id: opened?.id ?? target.id }}
          enquiry={opened}
          onClose={close}
        />
      )}
    </Stack>
  );
}
