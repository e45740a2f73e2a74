import { factsHeading } from '@joinery/shared/content/catalogue-fields';
import { columnsOf, hasColumn } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { slugFrom } from '@joinery/shared/text/slug';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { isAdding } from '../../editor/description.ts';
import { inputFor, switchField } from '../../editor/fields/defaults.tsx';
import { asText, type Field } from '../../editor/fields/field.ts';
import { fold, group } from '../../editor/fields/group.tsx';
import { publishing } from '../../editor/fields/publishing.tsx';
import { seo, type SearchSubject } from '../../editor/fields/seo.tsx';
import { LineInput } from '../../editor/fields/text.tsx';
import { galleryField } from '../../editor/gallery/gallery-field.tsx';
import { downloadsField } from '../../editor/pdfs/downloads-field.tsx';
import { useDraft } from '../../editor/use-draft.ts';
import type { Family } from './families.ts';
import { groupField } from './group-field.tsx';
import { homeSwitch } from './home-switch.tsx';

function Name(): ReactNode {
  const isNew = isAdding(useDraft());
  return (
    <LineInput
      name="category_name"
      label={i18n.t('Name')}
      required
      data-autofocus={isNew || undefined}
    />
  );
}

const pictureNote: Field = {
  columns: [],
  Input: () => <Text c="dimmed">{i18n.t('With none chosen, the first photo is used.')}</Text>,
};

export function entryFields(family: Family): Field[] {
  const { categories, details, gallery, itemColumn } = family;
  const { table, address } = categories;
  const own = (column: string): Field => inputFor(table, column);
  const facts = columnsOf(table).filter((field) => field.group === factsHeading);
  const topics = columnsOf(details.table).filter(({ column }) => column.startsWith('seo_block_'));

  const searchSubject = (values: Fields): SearchSubject => {
    const name = asText(values['category_name']);
    const path = address.prefix + (asText(values[address.slug]) || slugFrom(name));
    return { path, name, summary: asText(values['description']) };
  };

  return [
    { columns: ['category_name'], Input: Name },
    galleryField(gallery.table),
    inputFor(details.table, 'description'),
    group(i18n.t('Where it appears'), [
      homeSwitch(family),
      switchField('isInMenu', i18n.t('Show in the menu'), undefined),
      hasColumn(table, 'publish_at') ? publishing(table) : own('is_draft'),
      ...(hasColumn(table, 'group_name') ? [groupField] : []),
    ]),
    group(
      i18n.t(factsHeading),
      facts.map(({ column }) => own(column)),
    ),
    group(i18n.t('Main picture'), [pictureNote, own('category_image_url')]),
    downloadsField,
    seo(table, searchSubject),
    fold(i18n.t('Web address and more'), [
      own(address.slug),
      own(itemColumn),
      ...topics.slice(0, 1).map((first) =>
        group(
          i18n.t(first.group ?? details.name),
          topics.map(({ column }) => inputFor(details.table, column)),
        ),
      ),
    ]),
  ];
}
