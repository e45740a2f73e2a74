import type { Fields } from '@joinery/shared/content/rows';
import type { ReactNode } from 'react';
import { asText } from './fields/field.ts';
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
  show = (row: Fields): string => asText(row[name]),
): Column {
  return { name, heading, role: 'detail', render: (row) => <bdi>{show(row)}</bdi> };
}

/** The column that names the row, in buttons and messages too. */
export function title(name: string, heading: string): Column {
  return { ...column(name, heading), role: 'title' };
}

/** `alias` is the column to read when the first is empty. */
export function thumbnail(name: string, heading = 'Image', alias = name): Column {
  const render = (row: Fields): ReactNode => (
    <StoredPicture
      url={asText(row[name] ?? row[alias])}
      alt={asText(row['alt_text'])}
      shape="thumbnail"
    />
  );
  return { name, heading, role: 'picture', render };
}

export function seoPresence(heading: string): Column {
  return column('seo_title', heading, (row) =>
    row['seo_title'] || row['seo_description'] || row['seo_keywords']
      ? 'SEO data present'
      : 'No SEO data',
  );
}
