// A menu's items as the editor lists and saves them.
import type { Fields } from '@joinery/shared/content/rows';
import { menuItemId, menuNames } from '@joinery/shared/site/menus/defaults';
import type { MenuEntry, Menus, MenuTarget } from '@joinery/shared/site/menus/entries';
import { firstText } from '@joinery/shared/text/stored-text';
import { pickBy } from 'es-toolkit';
import { createContext, use } from 'react';
import type { FormResult } from '../../data/store/drafts.ts';
import { changeTitle, type ShownMenus } from '../../data/store/menus.ts';
import type { DeviceContent } from '../../data/store/rows.ts';
import type { ListedRow, Saving } from '../../editor/description.ts';

export const MenusContext = createContext<ShownMenus | undefined>(undefined);

export function useMenus(): ShownMenus {
  const menus = use(MenusContext);
  if (!menus) throw new TypeError('A menu item is outside its menus');
  return menus;
}

export function entryWithId({ lists }: Menus, wanted: unknown): MenuEntry | undefined {
  return Object.values(lists)
    .flat()
    .find(({ id }) => id === wanted);
}

/** A subject's id, or else an address. A list has at most one item for each. */
export function keyOf({ subjectId, href }: MenuTarget): string | undefined {
  return subjectId ?? href;
}

/** The same key, from a form's values. */
export function keyIn(values: Fields): string | undefined {
  return firstText(values['product_id'], values['service_id'], values['page_id'], values['link']);
}

export function targetIn({ targets }: Menus, values: Fields): MenuTarget | undefined {
  return targets.find((target) => keyOf(target) === keyIn(values));
}

export function listedRows({ lists }: Menus, content: DeviceContent): ListedRow[] {
  const drafts = new Set(
    [...content.values()].flat().flatMap((row) => (row['is_draft'] ? row['id'] : [])),
  );
  return Object.values(lists)
    .flat()
    .map((entry) => {
      const { id, menu, row, label, kind, href, isHidden, subjectId } = entry;
      const isDraft = drafts.has(subjectId);
      return {
        ...(row ?? { id, isUnsaved: true }),
        menu,
        shownName: label,
        targetKey: keyOf(entry),
        isDefault: entry.original !== undefined,
        isDraft,
        isUnused: isHidden || isDraft || (kind === 'link' && !href),
      };
    });
}

/** Writes no empty value to a new row, since another device may have made that row first. */
export function saveItem(menus: Menus, { draft, all, touched }: Saving): Partial<FormResult> {
  const entry = entryWithId(menus, draft.id);
  const target = entry ?? targetIn(menus, all);
  const title = changeTitle(firstText(all['label']) ?? target?.name ?? '');
  const menu = menuNames.find((name) => name === all['menu']) ?? 'header';
  if (entry) {
    // A default product's own words get a link to it, which hides them while it is a draft.
    const hasWords = firstText(all['label'], all['label_ar']) !== undefined;
    const link =
      entry.original && entry.subjectId && hasWords ? { product_id: entry.subjectId } : {};
    return { title, values: { menu, ...touched, ...link } };
  }
  if (!draft.isNew) return { title };
  const key = target && keyOf(target);
  return {
    title,
    id: key === undefined ? draft.id : menuItemId(menu, key),
    values: pickBy(all, (value) => value !== null),
  };
}
