// What a quotation says on paper. It is plain text in the quotation's language and has no token, so
// the function can send it to the customer's page as it is.
import { languageOf, type I18n, type Language } from '../../i18n/i18n.ts';
import { storagePathOf } from '../../photos/storage-path.ts';
import { dateInBahrain, longDate } from '../../text/dates.ts';
import { percentText, quantityText } from '../../text/decimals.ts';
import { amountText, figureText } from '../../text/money.ts';
import { companyOf, customerOf, linesOf, type Quotation } from './quotation.ts';
import { quotationNumber, type QuotationState } from './revisions.ts';
import { totalsOf, type Totals } from './totals.ts';

export interface Fact {
  label: string;
  value: string;
  isMain?: boolean;
}

type Column = 'number' | 'description' | 'quantity' | 'price' | 'amount';

export interface Paper {
  language: Language;
  heading: string;
  /** What the work is. */
  title: string;
  number: string;
  fileName: string;
  /** Says that this is not an open offer, such as "Draft". */
  mark: string | undefined;
  /** In Storage, as "bucket/key". */
  logoPath: string | undefined;
  company: { name: string; details: string[] };
  customer: { heading: string; details: string[] };
  facts: Fact[];
  columns: Record<Column, string>;
  lines: Record<Column | 'unit', string>[];
  totals: Fact[];
  notes: Fact[];
  /** `{number}` and `{total}` are left in it, for whatever lays out the pages. */
  pageNumber: string;
}

function markOf(state: QuotationState, i18n: I18n): string | undefined {
  return {
    draft: i18n.t('Draft'),
    sent: undefined,
    accepted: i18n.t('Accepted'),
    declined: i18n.t('Declined'),
    expired: i18n.t('Expired'),
    withdrawn: i18n.t('Withdrawn'),
    replaced: i18n.t('Replaced'),
  }[state];
}

function stated(facts: [label: string, value: string | null | undefined | false][]): Fact[] {
  return facts.flatMap(([label, value]) => (value ? { label, value } : []));
}

function filled(details: (string | undefined)[]): string[] {
  return details.flatMap((detail) => detail?.trim() || []);
}

/** VAT is stated even at 0%, since an export's customer must see that there is none. */
function totalRows(quotation: Quotation, totals: Totals, i18n: I18n): Fact[] {
  const { currency, discount_rate, vat_rate, deposit_rate } = quotation;
  const figure = (minor: bigint): string => figureText(minor, currency);
  const [hasDiscount, hasDeposit] = [discount_rate > 0, deposit_rate > 0];
  return [
    ...stated([
      [i18n.t('Subtotal'), figure(totals.subtotal)],
      [
        i18n.t('Discount, {rate}%', { rate: percentText(discount_rate) }),
        hasDiscount && `−${figure(totals.discount)}`,
      ],
      [i18n.t('After discount'), hasDiscount && figure(totals.net)],
      [i18n.t('VAT, {rate}%', { rate: percentText(vat_rate) }), figure(totals.vat)],
    ]),
    {
      label: i18n.t('Total'),
      value: amountText(totals.total, currency, i18n.locale),
      isMain: true,
    },
    ...stated([
      [
        i18n.t('Deposit, {rate}%', { rate: percentText(deposit_rate) }),
        hasDeposit && figure(totals.deposit),
      ],
      [i18n.t('Balance'), hasDeposit && figure(totals.balance)],
    ]),
  ];
}

/** `i18n` is that of the quotation's language. */
export function paperOf(quotation: Quotation, state: QuotationState, i18n: I18n): Paper {
  const { currency, sent_at, answered_at, revision } = quotation;
  const [company, customer] = [companyOf(quotation), customerOf(quotation)];
  const lines = linesOf(quotation);
  const totals = totalsOf({ ...quotation, lines });
  const [heading, number] = [i18n.t('Quotation'), quotationNumber(quotation)];
  const day = (date: string | null | undefined): string => longDate(date ?? '', i18n.locale);
  const isAccepted = state === 'accepted';
  const inCurrency = { currency: currency === 'BHD' ? i18n.t('BHD') : i18n.t('SAR') };

  return {
    language: languageOf(i18n),
    heading,
    title: quotation.title ?? '',
    number,
    fileName: filled([heading, number, customer?.name.slice(0, 60).toWellFormed()])
      .join(' ')
      .replace(/[\s\\/:*?"<>|]+/g, ' ')
      .trim(),
    mark: markOf(state, i18n),
    logoPath: storagePathOf(company?.logo_url ?? ''),
    company: {
      name: company?.name ?? '',
      details: filled([
        company?.address,
        company?.phone,
        company?.email,
        company?.cr_number && i18n.t('CR {number}', { number: company.cr_number }),
        company?.vat_number && i18n.t('VAT {number}', { number: company.vat_number }),
      ]),
    },
    customer: {
      heading: i18n.t('Prepared for'),
      details: filled([
        customer?.name,
        customer?.company,
        customer?.address,
        customer?.phone,
        customer?.email,
      ]),
    },
    facts: stated([
      [i18n.t('Reference'), number],
      [i18n.t('Revision'), String(revision)],
      [i18n.t('Date'), day(sent_at && dateInBahrain(sent_at))],
      [i18n.t('Valid until'), day(quotation.valid_until)],
      [i18n.t('Accepted by'), isAccepted && quotation.answered_by],
      [i18n.t('Accepted on'), isAccepted && day(answered_at && dateInBahrain(answered_at))],
    ]),
    columns: {
      number: '#',
      description: i18n.t('Description'),
      quantity: i18n.t('Quantity'),
      price: i18n.t('Price ({currency})', inCurrency),
      amount: i18n.t('Amount ({currency})', inCurrency),
    },
    lines: lines.map(({ description, quantity, unit, price }, index) => ({
      number: String(index + 1),
      description,
      quantity: quantityText(quantity),
      unit,
      price: figureText(price, currency),
      amount: figureText(totals.lines[index] ?? 0n, currency),
    })),
    totals: totalRows(quotation, totals, i18n),
    notes: stated([
      [i18n.t('Lead time'), quotation.lead_time],
      [i18n.t('Terms'), quotation.terms],
    ]),
    pageNumber: i18n.t('Page {number} of {total}', { number: '{number}', total: '{total}' }),
  };
}
