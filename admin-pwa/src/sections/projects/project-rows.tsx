// A project in the editor is its row, with its photos and what it shows.
import { byNewestProject } from '@joinery/shared/content/order';
import { shownText } from '@joinery/shared/content/record-name';
import type { Fields, Row } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { firstText } from '@joinery/shared/text/stored-text';
import { Text } from '@mantine/core';
import { Dexie } from 'dexie';
import type { ReactNode } from 'react';
import type { Store } from '../../data/store/database.ts';
import { readRows } from '../../data/store/rows.ts';
import { title, type Column } from '../../editor/columns.tsx';
import type { ListedRow } from '../../editor/description.ts';
import { asText } from '../../editor/fields/field.ts';
import { tradeOptions } from '../../editor/fields/trade.ts';
import { leadPhoto, photoCount, photosIn } from '../../editor/gallery/gallery-changes.ts';
import { byParent } from '../../editor/gallery/with-gallery.ts';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { formatList } from '../../ui/formats.ts';
import { subjectsOf } from './subjects.ts';

function listProjects(
  projects: Row<'projects'>[],
  photoRows: Row<'project_gallery'>[],
  subjectRows: Row<'project_subjects'>[],
  products: Row<'product_categories'>[],
): ListedRow[] {
  const galleries = byParent('project_gallery', photoRows);
  const allSubjects = Map.groupBy(subjectRows, ({ project_id }) => project_id);
  const names = new Map([
    ...products.map((row) => [row.id, shownText(row, 'category_name')] as const),
    ...tradeOptions().map(({ value, label }) => [value, label] as const),
  ]);
  return projects.toSorted(byNewestProject).map((project) => {
    const project_gallery = galleries.get(project.id) ?? [];
    const project_subjects = allSubjects.get(project.id) ?? [];
    const subjects = subjectsOf(project_subjects);
    const named = subjects.flatMap((subject) => names.get(subject) ?? []).toSorted();
    const facts = [shownText(project, 'place'), asText(project.year)].flatMap(
      (fact) => firstText(fact) ?? [],
    );
    return {
      ...project,
      subjects,
      photos: photosIn(project_gallery),
      summary: formatList([...named, ...facts], 'unit'),
      parts: { project_gallery, project_subjects },
    };
  });
}

export function readProjects(store: Store): Promise<ListedRow[]> {
  return Dexie.Promise.all([
    readRows(store, 'projects'),
    readRows(store, 'project_gallery'),
    readRows(store, 'project_subjects'),
    readRows(store, 'product_categories'),
  ]).then((tables) => listProjects(...tables));
}

export function picture(row: Fields): ReactNode {
  const url = firstText(leadPhoto(row), row['after_image_url']);
  return <StoredPicture url={url ?? null} alt="" shape="thumbnail" />;
}

function details(row: Fields): ReactNode {
  return (
    <Text size="sm" c="dimmed" component="div">
      <Text inherit lineClamp={2} dir="auto">
        {asText(row['summary'])}
      </Text>
      {photoCount(row)}
    </Text>
  );
}

export const columns: Column[] = [
  { name: 'picture', heading: i18n.t('Picture'), role: 'picture', render: picture },
  title('title', i18n.t('Title')),
  { name: 'summary', heading: i18n.t('Details'), role: 'detail', render: details },
];
