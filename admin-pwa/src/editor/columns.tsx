import { columnsOf, typeOf, type TableName } from '@joinery/shared/content/content-types';
import { recordPicture, shownColumn } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { ReactNode } from 'react';
import { asText, wordsFor } from './fields/field.ts';
import { StoredPicture } from './photos/stored-picture.tsx';

export interface Column {
  name: string;
  heading: string;
  /** On a phone the picture and title stand out, and the details are listed under them. */
  role: 'picture' | 'title' | 'detail';
  render: (row: Fields) => ReactNode;
}

export function column(
  name: string,
  heading: string,
  show = (row: Fields): string => asText(row[shownColumn(row, name)]),
): Column {
  return { name, heading, role: 'detail', render: (row) => <bdi>{show(row)}</bdi> };
}

/** The column that names the row, in buttons and messages too. */
export function title(name: string, heading: string): Column {
  return { ...column(name, heading), role: 'title' };
}

/** The row's first picture. */
export function thumbnail(table: TableName): Column {
  const [field] = columnsOf(table, 'picture');
  const render = (row: Fields): ReactNode => (
    <StoredPicture
      url={recordPicture(table, row) ?? ''}
      alt={asText(row[field?.alt ?? ''])}
      shape="thumbnail"
    />
  );
  return {
    name: field?.column ?? '',
    heading: field ? wordsFor(field).label : '',
    role: 'picture',
    render,
  };
}

/** The table's picture and title, and then these columns, each under its label in the form. */
export function defaultColumns(table: TableName, ...details: string[]): Column[] {
  const { fields, title: titleColumn = 'id' } = typeOf(table);
  const heading = (name: string): string => (fields[name] ? wordsFor(fields[name]).label : name);
  return [
    ...(columnsOf(table, 'picture').length > 0 ? [thumbnail(table)] : []),
    title(titleColumn, heading(titleColumn)),
    ...details.map((name) => column(name, heading(name))),
  ];
}

export function seoPresence(heading: string): Column {
  return column('seo_title', heading, (row) =>
    row['seo_title'] || row['seo_description'] || row['seo_keywords']
      ? i18n.t('SEO data present')
      : i18n.t('No SEO data'),
  );
}
