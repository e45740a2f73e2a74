// The list of revisions, and what saving their form does.
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import type { Customer, Quotation } from '@joinery/shared/sales/quotations/quotation';
import {
  quotationNumber,
  stateOf,
  type QuotationState,
} from '@joinery/shared/sales/quotations/revisions';
import { groupBy } from 'es-toolkit';
import { v7 as newId } from 'uuid';
import { createOperation } from '../../data/store/drafts.ts';
import { column, type Column } from '../../editor/columns.tsx';
import type { Collection, ListedRow } from '../../editor/description.ts';
import { asText } from '../../editor/fields/field.ts';
import { viewAddress } from '../../features/quotations/addresses.ts';
import {
  newestFirst,
  StateBadge,
  stateLabels,
  today,
  totalText,
} from '../../features/quotations/state.tsx';
import { Link } from '../../ui/router.tsx';
import { quotationFields, quotationSchema } from './form.tsx';
import classes from './quotations.module.css';
import { changeTitle } from './sending.ts';
import {
  customerFor,
  firstRevision,
  nextIdentity,
  nextRevision,
  type Defaults,
} from './starting.ts';

export interface Known {
  quotations: Quotation[];
  enquiries: Enquiry[];
  defaults: Defaults;
}

export function listedRows({ quotations, enquiries }: Known): ListedRow[] {
  const byId = new Map(enquiries.map((enquiry) => [enquiry.id, enquiry]));
  const byEnquiry = groupBy(quotations, ({ enquiry_id }) => enquiry_id);
  const day = today();
  return quotations.toSorted(newestFirst).map((stored) => {
    const customer = (): Customer => customerFor(stored, byId.get(stored.enquiry_id));
    const state = stateOf(stored, byEnquiry[stored.enquiry_id] ?? [], day);
    return {
      ...stored,
      stored,
      state,
      state_words: stateLabels[state],
      number: quotationNumber(stored),
      // These are worked out only for the rows that are shown or searched.
      get customer() {
        return customer();
      },
      get about() {
        return [customer().name, stored.title].filter(Boolean).join(' · ');
      },
      get total() {
        return totalText(stored);
      },
    };
  });
}

function isState(value: unknown): value is QuotationState {
  return asText(value) in stateLabels;
}

const columns: Column[] = [
  {
    name: 'number',
    heading: i18n.t('Quotation'),
    role: 'title',
    render: (row) => (
      <Link className={classes.link} to={viewAddress(asText(row['id']))}>
        <bdi>{asText(row['number'])}</bdi>
      </Link>
    ),
  },
  column('about', i18n.t('Customer')),
  {
    ...column('total', i18n.t('Total')),
    render: ({ total }) => <bdi style={{ whiteSpace: 'nowrap' }}>{asText(total)}</bdi>,
  },
  {
    ...column('state_words', i18n.t('Status')),
    render: ({ state }) => isState(state) && <StateBadge state={state} />,
  },
];

function titleFor(id: string, { reference, revision }: Fields): string {
  return changeTitle({ id, reference: asText(reference), revision: Number(revision) });
}

export function quotationsCollection({ quotations, enquiries, defaults }: Known): Collection {
  const find = (id: unknown): Quotation | undefined => quotations.find((one) => one.id === id);
  return {
    table: 'quotations',
    wording: {
      add: i18n.t('Write a quotation'),
      edit: (row) =>
        row['sent_at'] ? i18n.t('Edit as a new revision') : titleFor(asText(row['id']), row),
      empty: i18n.t('No quotations yet. Open an enquiry to write the first.'),
    },
    columns,
    fields: quotationFields,
    schema: quotationSchema,
    canAdd: false,
    canDelete: (row) => !row['sent_at'],
    preset(_rows, subject) {
      const earlier = find(subject);
      const enquiry = enquiries.find(({ id }) => id === (earlier?.enquiry_id ?? subject));
      if (!enquiry) return {};
      return earlier
        ? {
            ...nextRevision(earlier, quotations, defaults),
            customer: customerFor(earlier, enquiry),
          }
        : firstRevision(enquiry, defaults);
    },
    adjust({ draft, all }) {
      const stored = find(draft.id);
      if (!stored?.sent_at) return { title: titleFor(draft.id, all) };
      // It was sent from another device while this was being typed.
      const [id, next] = [newId(), { ...all, ...nextIdentity(stored, quotations) }];
      const operations = [createOperation('quotations', id, next)];
      return { values: {}, alongside: [{ title: titleFor(id, next), operations }] };
    },
  };
}
