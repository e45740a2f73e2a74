// The words and the address for each piece of work that is only on this device.
import { recordKinds, recordName } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import type { FormDraft, OutboxEntry } from '../../data/store/database.ts';
import { isMove } from '../../data/store/operations.ts';
import { draftAddress } from '../../editor/form-address.ts';
import { describeEdit } from '../history/describe-edit.ts';

export interface WorkItem {
  name: string;
  note: string;
  address: string;
}

export function describeChange({
  operations,
  savedAt,
}: Pick<OutboxEntry, 'operations' | 'savedAt'>): string {
  const [first] = operations;
  if (!first || operations.every(isMove)) return describeEdit('update', savedAt);
  return `${recordKinds[first.table]}: ${describeEdit(first.kind, savedAt)}`;
}

export function halfWrittenItem(draft: FormDraft): WorkItem {
  const { table, base, preset, values, screen } = draft;
  const row = { ...base, ...preset, ...values };
  return {
    name: screen === 'business' ? i18n.t('Business') : recordName(table, row),
    note: i18n.t('{kind}, not saved yet', { kind: recordKinds[table] }),
    address: draftAddress(draft),
  };
}

export function bulkUploadItem(count: number): WorkItem {
  return {
    name: i18n.t('Bulk Upload'),
    note: i18n.t('{count, plural, one {# photo} other {# photos}}, not uploaded yet', { count }),
    address: `${adminPath}/product-gallery`,
  };
}
