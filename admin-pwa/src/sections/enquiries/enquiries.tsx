import { i18n } from '@joinery/shared/i18n/i18n';
import { enquiriesTable, isUnread, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { detailsOf, statusLabels } from '@joinery/shared/sales/enquiries/enquiry-words';
import { todayInBahrain } from '@joinery/shared/text/dates';
import { Button, NativeSelect, Stack, Text } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { useMemo, useState, type ReactNode } from 'react';
import { useFacts, useRows } from '../../data/store/use-store.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import { download } from '../../ui/download.ts';
import { useSearchedPages } from '../../ui/lists/use-searched-pages.tsx';
import { useSearchParams } from '../../ui/router.tsx';
import { Charts } from './charts.tsx';
import { enquiriesCsv } from './csv.ts';
import classes from './enquiries.module.css';
import { EnquiryDialog } from './enquiry-dialog.tsx';
import { EnquiryItem } from './enquiry-item.tsx';

const views = Object.entries({
  '': i18n.t('All but spam'),
  unread: i18n.t('Unread'),
  ...statusLabels,
  all: i18n.t('Everything'),
}).map(([value, label]) => ({ value, label }));

function isInView(enquiry: Enquiry, view: string): boolean {
  if (view === '') return enquiry.status !== 'spam';
  return view === 'unread' ? isUnread(enquiry) : view === 'all' || enquiry.status === view;
}

function wordsOf(enquiry: Enquiry): string {
  const { reference, name, email, phone, subject, message, product, notes } = enquiry;
  const answers = detailsOf(enquiry).map(([, answer]) => answer);
  return [reference, name, email, phone, subject, message, product, notes, ...answers].join('\n');
}

export function Enquiries(): ReactNode {
  const rows = useRows(enquiriesTable);
  const hasPulledAll = useFacts()?.hasPulledAll;
  const { target, open, close } = useEditorAddress();
  const [query] = useSearchParams();
  const [view, setView] = useState(query.has('unread') ? 'unread' : '');
  const [product, setProduct] = useState('');

  // Memoised, because each letter typed in the search box causes a render.
  const { all, products, charts } = useMemo(() => {
    const sorted = (rows ?? []).toSorted((first, second) =>
      second.submitted_at.localeCompare(first.submitted_at),
    );
    return {
      all: sorted,
      products: [...new Set(sorted.flatMap((enquiry) => enquiry.product ?? []))].toSorted(),
      charts: <Charts enquiries={sorted.filter(({ status }) => status !== 'spam')} />,
    };
  }, [rows]);
  const onOpen = useCallbackRef((id: string) => open({ id, isNew: false }));
  const { found, shown, search, pages } = useSearchedPages(
    all.filter(
      (enquiry) =>
        isInView(enquiry, view) && (!products.includes(product) || enquiry.product === product),
    ),
    i18n.t('Search enquiries'),
    wordsOf,
  );
  if (!rows) return null;

  const none = hasPulledAll
    ? i18n.t('No enquiries yet')
    : i18n.t('The enquiries have not reached this device yet.');
  const exportFound = (): void =>
    download(
      `enquiries-${todayInBahrain()}.csv`,
      new Blob([enquiriesCsv(found)], { type: 'text/csv;charset=utf-8' }),
    );
  return (
    <Stack>
      <div className={classes.filters}>
        {search}
        <NativeSelect
          aria-label={i18n.t('Show')}
          data={views}
          value={view}
          onChange={({ target: select }) => setView(select.value)}
        />
        <NativeSelect
          aria-label={i18n.t('Product')}
          data={[{ value: '', label: i18n.t('Any product') }, ...products]}
          value={product}
          onChange={({ target: select }) => setProduct(select.value)}
        />
        <Button variant="default" disabled={found.length === 0} onClick={exportFound}>
          {i18n.t('Export CSV')}
        </Button>
      </div>
      <div className={classes.layout}>
        <Stack>
          {shown.length > 0 ? (
            <ul className={classes.list} aria-label={i18n.t('Enquiries')}>
              {shown.map((enquiry) => (
                <EnquiryItem key={enquiry.id} enquiry={enquiry} onOpen={onOpen} />
              ))}
            </ul>
          ) : (
            <Text c="dimmed" ta="center" py={64}>
              {all.length > 0 ? i18n.t('Nothing matches that search') : none}
            </Text>
          )}
          {pages}
        </Stack>
        {charts}
      </div>
      {target && (
        <EnquiryDialog
          key={target.id}
          id={target.id}
          enquiry={all.find(({ id }) => id === target.id)}
          onClose={close}
        />
      )}
    </Stack>
  );
}
