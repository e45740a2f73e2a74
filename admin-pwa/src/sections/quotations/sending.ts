// Sending and withdrawing. Each reads the revision in the transaction that queues the change, so a
// second tap, or another tab, finds it done.
import { shownColumn } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { asObjects } from '@joinery/shared/content/stored-json';
import { i18n, type Language } from '@joinery/shared/i18n/i18n';
import { enquiriesTable, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { linesOf, type Quotation } from '@joinery/shared/sales/quotations/quotation';
import { quotationNumber, revisionsOf } from '@joinery/shared/sales/quotations/revisions';
import { defaultCompanyName } from '@joinery/shared/site/company/company';
import type { Operation } from '@joinery/shared/sync/protocol';
import { firstText } from '@joinery/shared/text/stored-text';
import type { Store } from '../../data/store/database.ts';
import { queueChanges } from '../../data/store/outbox.ts';
import { readRows } from '../../data/store/rows.ts';
import { serverNow } from '../../data/store/server-time.ts';
import { today } from '../../features/quotations/state.tsx';

const table = 'quotations';

/** It leaves out the customer's name, because unsent changes stay on the device after logging out. */
export function changeTitle(quotation: Pick<Quotation, 'id' | 'reference' | 'revision'>): string {
  return i18n.t('Quotation {number}', { number: quotationNumber(quotation) });
}

/** The company as Business has it now, in the quotation's language. */
export function companyNow(
  settings: Fields = {},
  contact: Fields = {},
  language: Language,
): Fields {
  const words = (row: Fields, column: string): string =>
    firstText(row[shownColumn(row, column, language)]) ?? '';
  return {
    name: words(settings, 'company_name') || defaultCompanyName,
    address: words(contact, 'address'),
    phone: words(settings, 'primary_phone') || words(contact, 'phone'),
    email: words(contact, 'email'),
    logo_url: words(settings, 'logo_url'),
    cr_number: words(settings, 'cr_number'),
    vat_number: words(settings, 'vat_number'),
  };
}

/** Why a draft cannot be sent as it is. */
export function sendingFault(quotation: Quotation): string | undefined {
  const { lines, currency, valid_until } = quotation;
  if (linesOf(quotation).length === 0) return i18n.t('Add at least one line before you send it.');
  if (asObjects(lines).some((line) => (line['currency'] ?? currency) !== currency))
    return i18n.t(
      'Its currency and its prices were changed on different devices. Check the prices before you send it.',
    );
  return valid_until && valid_until < today()
    ? i18n.t('Its validity has run out. Give it a later date before you send it.')
    : undefined;
}

function markQuoted({ id, status }: Enquiry): Operation[] {
  return status === 'won' || status === 'quoted'
    ? []
    : [
        {
          kind: 'update',
          table: enquiriesTable,
          id,
          base: { status },
          values: { status: 'quoted' },
        },
      ];
}

/** The moment as the database spells it. */
function now(): string {
  return serverNow().replace(/\.?0*Z$/, '+00:00');
}

/** `shown` is the draft as the sender saw it, with the company's and the customer's details. */
export function send(store: Store, shown: Quotation, enquiry: Enquiry | undefined): Promise<void> {
  // Its page may have been open since the last day of its validity.
  const fault = sendingFault(shown);
  if (fault) return Promise.reject(new Error(fault));
  return store.transaction('rw', store.rows, store.facts, store.outbox, async () => {
    const all = await readRows(store, table);
    const base = all.find(({ id }) => id === shown.id);
    if (!base || base.sent_at) return;
    // A draft that later revisions have overtaken would be replaced as soon as it was sent.
    const latest = revisionsOf(base, all).find(({ sent_at }) => sent_at)?.revision ?? 0;
    const revision = latest > base.revision ? latest + 1 : base.revision;
    // If another device has changed the offer since `base`, the server sends this as the next revision.
    const values = { company: shown.company, customer: shown.customer, revision, sent_at: now() };
    const operations: Operation[] = [
      { kind: 'update', table, id: base.id, base, values },
      ...(enquiry ? markQuoted(enquiry) : []),
    ];
    await queueChanges(store, [{ title: changeTitle(base), operations }]);
  });
}

export function withdraw(store: Store, id: string): Promise<void> {
  return store.transaction('rw', store.rows, store.facts, store.outbox, async () => {
    const row = (await readRows(store, table)).find((one) => one.id === id);
    if (!row || row.withdrawn_at) return;
    const [base, values] = [row, { withdrawn_at: now() }];
    await queueChanges(store, [
      { title: changeTitle(row), operations: [{ kind: 'update', table, id, base, values }] },
    ]);
  });
}
