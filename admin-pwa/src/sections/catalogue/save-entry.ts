import { requiredText } from '@joinery/shared/content/form-fields';
import { i18n } from '@joinery/shared/i18n/i18n';
import { omit, pick } from 'es-toolkit';
import { z } from 'zod';
import { createOperation, type FormResult } from '../../data/store/drafts.ts';
import { menuChanges } from '../../data/store/in-menu.ts';
import { menusIn } from '../../data/store/menus.ts';
import type { Change } from '../../data/store/outbox.ts';
import type { DeviceContent } from '../../data/store/rows.ts';
import { withOperations } from '../../data/store/snapshot.ts';
import type { Collection, Saving } from '../../editor/description.ts';
import { asText } from '../../editor/fields/field.ts';
import { withGallery } from '../../editor/gallery/with-gallery.ts';
import { partsIn } from '../../editor/parts.ts';
import { withSecondRow } from '../../editor/second-row.ts';
import type { Family } from './families.ts';
import { detailsRow, overriddenBy, partsOf } from './entry-rows.ts';
import { homeChanges } from './on-home.ts';

/** The changes to the home page and the menu, for whichever of them were touched. */
function changesAround(family: Family, stored: DeviceContent, saving: Saving): Change[] {
  const { draft, all, touched, values } = saving;
  const { id, isNew, preset } = draft;
  const { table } = family.categories;
  const name = asText(all['category_name']);
  // A new one may have a tile or a menu item already, which was waiting for its name or address.
  const content = isNew ? withOperations(stored, [createOperation(table, id, values)]) : stored;
  const { isOnHome, isInMenu } = touched;
  const changes: Change[] = [];
  if (typeof isOnHome === 'boolean') {
    const seen = partsIn(preset, family.home.table);
    changes.push(...homeChanges(family, content, { id, name, seen, isOn: isOnHome }));
  }
  if (typeof isInMenu === 'boolean')
    changes.push(...menuChanges(menusIn(content), { table, id, name }, isInMenu));
  return changes;
}

/** Makes a category's form save all that belongs to it. */
export function withEveryPart(
  family: Family,
  content: DeviceContent,
  collection: Collection,
): Collection {
  const details = detailsRow(family);
  const overridden = ({ draft }: Saving): string[] =>
    overriddenBy(family, details.storedIn(draft.preset)?.base);

  function adjust(saving: Saving): Partial<FormResult> {
    // Text goes where the site reads it. Emptied, it goes from both, or the category's would show.
    const inDetails = overridden(saving).filter((column) => saving.values[column] !== null);
    return {
      values: omit(saving.values, inDetails),
      alongside: changesAround(family, content, saving),
    };
  }
  const schema = {
    category_name: requiredText(i18n.t('Name'), family.categories.fields.category_name.max),
    isOnHome: z.boolean(),
    isInMenu: z.boolean(),
  };
  const withDetails = withSecondRow(
    details,
    { ...collection, schema, adjust, partsOf: (row) => partsOf(family, row) },
    (saving) => pick(saving.touched, [...details.columns, ...overridden(saving)]),
  );
  return withGallery(family.gallery.table, withDetails);
}
