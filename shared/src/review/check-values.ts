// Values that the database accepts and the website cannot read. The site is published without them.
import { factReaders } from '../content/business-facts.ts';
import { columnsOf, type Column, type TableName } from '../content/content-types.ts';
import { i18n, locales, type Message } from '../i18n/i18n.ts';
import { recordKinds, recordName } from '../content/record-name.ts';
import { asObject, storedJson } from '../content/stored-json.ts';
import { timeOf } from '../text/dates.ts';
import { firstText, shorten } from '../text/stored-text.ts';
import { backwardsSpan } from '../text/typed-hours.ts';
import { finding, type Checked, type Finding } from './finding.ts';

function faultOf({ column, kind }: Column, value: unknown): Message | undefined {
  const days = column === 'business_hours_json' ? Object.values(asObject(storedJson(value))) : [];
  const span = days.map((day) => typeof day === 'string' && backwardsSpan(day)).find(Boolean);
  if (span)
    return /*i18n*/ {
      id: '{name} has a day that opens at {opens} and closes at {closes}. Is that right?',
      values: { opens: span.opens, closes: span.closes },
    };
  if (typeof value !== 'string' || value === '') return undefined;
  if (kind === 'moment' && timeOf(value) === undefined)
    return /*i18n*/ {
      id: '{name} has the impossible date “{date}”, which the website ignores',
      values: { date: shorten(value, 40) },
    };
  return kind === 'json' && storedJson(value) === undefined
    ? /*i18n*/ {
        id: '{name} has text in “{column}” that is not valid JSON, so the website shows the default',
        values: { column },
      }
    : undefined;
}

function factFault(table: TableName, { column }: Column, value: unknown): Message | undefined {
  const text = typeof value === 'number' ? String(value) : firstText(value);
  const reason = text && factReaders[table]?.[column]?.(text).fault;
  return reason
    ? /*i18n*/ {
        id: '{name} has “{value}”, which needs correcting. {reason}',
        values: { value: shorten(text, 40), reason },
      }
    : undefined;
}

/** A fact's reader gives its reason in the admin's language, and a finding's id needs the English. */
function inEnglish<Result>(read: () => Result): Result {
  const { locale } = i18n;
  i18n.activate(locales.en);
  try {
    return read();
  } finally {
    i18n.activate(locale);
  }
}

/** Adds the row's own name, since a gallery photo is otherwise named only by its category. */
function namedExactly(checked: Checked): Checked {
  const own = recordName(checked.table, checked.row);
  const isNamed =
    own === recordKinds[checked.table] || checked.name.replace(/^\p{Cf}+/u, '').startsWith(own);
  return isNamed
    ? checked
    : {
        ...checked,
        name: i18n.t('“{name}” in {parent}', { name: shorten(own, 60), parent: checked.name }),
      };
}

export function checkValues(rows: Checked[]): Finding[] {
  return rows.flatMap((checked) =>
    columnsOf(checked.table).flatMap((field) => {
      const value = checked.row[field.column];
      const read = (): Message | undefined =>
        faultOf(field, value) ?? factFault(checked.table, field, value);
      const fault = read();
      return fault
        ? finding('unreadable', namedExactly(checked), field.column, fault, inEnglish(read))
        : [];
    }),
  );
}
