// Products and Services: one list and one form for all that makes up a product or a service.
import { byIdentity } from '@joinery/shared/content/by-identity';
import { shownText } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { firstText } from '@joinery/shared/text/stored-text';
import { Text } from '@mantine/core';
import { useMemo, type ComponentType, type ReactNode } from 'react';
import type { DeviceContent } from '../../data/store/rows.ts';
import { useContent } from '../../data/store/use-content.ts';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { title, type Column } from '../../editor/columns.tsx';
import type { Collection } from '../../editor/description.ts';
import { leadPhoto, photoCount } from '../../editor/gallery/gallery-changes.ts';
import { partsIn } from '../../editor/parts.ts';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { maintenance, products, type Family } from './families.ts';
import { entryFields } from './entry-fields.tsx';
import { listEntries } from './entry-rows.ts';
import { withEveryPart } from './save-entry.ts';

function picture(row: Fields): ReactNode {
  const url = firstText(
    row['category_image_url'],
    partsIn(row, 'home_products')[0]?.base['image_url'],
    leadPhoto(row),
  );
  return <StoredPicture url={url ?? null} alt="" shape="thumbnail" />;
}

function places({ is_draft, isOnHome, isInMenu }: Fields): string {
  if (is_draft) return i18n.t('Hidden as a draft');
  if (isOnHome) return isInMenu ? i18n.t('Home and menu') : i18n.t('On Home');
  return isInMenu ? i18n.t('In the menu') : '';
}

/** These share one cell, since a tablet held upright has no room for a column each. */
function summary(row: Fields): ReactNode {
  const group = shownText(row, 'group_name');
  return (
    <Text size="sm" c="dimmed" component="div">
      {group && (
        <div>
          <bdi>{group}</bdi>
        </div>
      )}
      <div>{photoCount(row)}</div>
      <div>{places(row)}</div>
    </Text>
  );
}

const columns: Column[] = [
  { name: 'picture', heading: i18n.t('Picture'), role: 'picture', render: picture },
  title('category_name', i18n.t('Name')),
  { name: 'group_name', heading: i18n.t('Details'), role: 'detail', render: summary },
];

function entries(family: Family): ComponentType {
  // Made once: a new input would lose the focus whenever a change arrived.
  const form: Collection = {
    table: family.categories.table,
    screen: family.screen,
    wording: {
      ...family.entryWording,
      edit: (row) => shownText(row, 'category_name') || i18n.t('Edit'),
      deleteWarning: i18n.t('Its description, photos and place in the menu go with it.'),
    },
    opensWithPreview: true,
    columns,
    fields: entryFields(family),
  };

  const listed = byIdentity((content: DeviceContent) => listEntries(family, content));

  return function Entries(): ReactNode {
    const content = useContent();
    const rows = content && listed(content);
    const collection = useMemo(
      () => (content ? withEveryPart(family, content, form) : form),
      [content],
    );
    return <CollectionScreen collection={collection} rows={rows} />;
  };
}

export const Products = entries(products);
export const Services = entries(maintenance);
