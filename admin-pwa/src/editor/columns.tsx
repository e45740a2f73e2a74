import type { Fields } from '@joinery/shared/sync/protocol';
import type { ReactNode } from 'react';
import { StoredPicture } from '../photos/stored-picture.tsx';
import { asText } from './fields/field.ts';

export interface Column<Name extends string = string> {
  name: Name;
  heading: string;
  /** On a phone the picture and title stand out, and the details are listed under them. */
  role: 'picture' | 'title' | 'detail';
  render: (row: Fields) => ReactNode;
}

export function column<Name extends string>(
  name: Name,
  heading: string,
  role: 'title' | 'detail' = 'detail',
): Column<Name> {
  return { name, heading, role, render: (row) => <bdi>{asText(row[name])}</bdi> };
}

export function thumbnail<Name extends string>(name: Name, heading = 'Image'): Column<Name> {
  const render = (row: Fields): ReactNode => (
    <StoredPicture url={asText(row[name])} alt={asText(row['alt_text'])} shape="thumbnail" />
  );
  return { name, heading, role: 'picture', render };
}
