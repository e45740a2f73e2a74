// "Show on Home" is a tile for a product, and a card for a service. Both are called cards here.
import { addressOf } from '@joinery/shared/content/address-of';
import { ownPath } from '@joinery/shared/content/own-path';
import { withAliases } from '@joinery/shared/content/aliases';
import { derivedId } from '@joinery/shared/content/derived-id';
import { followedValues, withoutCopies } from '@joinery/shared/content/follow';
import type { Fields, Row } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { matchCategory } from '@joinery/shared/site/catalogue/match-category';
import type { Operation } from '@joinery/shared/sync/protocol';
import { firstText } from '@joinery/shared/text/stored-text';
import { backendSettings } from '../../data/settings.ts';
import type { SeenRow } from '../../data/store/deletion.ts';
import { createOperation } from '../../data/store/drafts.ts';
import type { Change } from '../../data/store/outbox.ts';
import type { DeviceContent } from '../../data/store/rows.ts';
import { asText } from '../../editor/fields/field.ts';
import { v7 as newId } from 'uuid';
import type { Family } from './families.ts';

/** A draft is matched only by its slug, as in the database. */
function productOf(tile: Fields, content: DeviceContent): unknown {
  // oxlint-disable-next-line no-unsafe-type-assertion -- they are that table's rows
  const categories = content.get('product_categories') as Row<'product_categories'>[];
  const slug = firstText(tile['slug']) ?? null;
  const unlinked = { category_id: null, category_name: asText(tile['category_name']), slug };
  const published = categories.filter(({ is_draft }) => !is_draft);
  const match =
    matchCategory(unlinked, published) ??
    categories.find(({ category_slug }) => slug !== null && category_slug === slug);
  return match?.id;
}

function serviceOf(card: Fields, content: DeviceContent): unknown {
  const path = ownPath(asText(card['link']), backendSettings().siteUrl);
  return content
    .get('maintenance_categories')
    ?.find((service) => addressOf('maintenance_categories', service) === path)?.['id'];
}

/** By the id of their product or service, including cards that have no link and only match it. */
export function cardsBySubject({ home }: Family, content: DeviceContent): Map<unknown, SeenRow[]> {
  const { table, parent } = home;
  const match = table === 'home_products' ? productOf : serviceOf;
  const cards = (content.get(table) ?? []).map((base) => ({ table, id: asText(base['id']), base }));
  return Map.groupBy(cards, ({ base }) => base[parent.link] ?? match(base, content));
}

/** The home page leaves out a card that has nothing in this column, and follows nothing. */
function neededColumn({ home }: Family): string {
  return home.table === 'home_products' ? 'slug' : 'title';
}

export function isShown(family: Family, { base }: SeenRow): boolean {
  const needed = base[neededColumn(family)];
  return needed === null ? base[family.home.parent.link] !== null : firstText(needed) !== undefined;
}

/** Whether it holds words or a picture that a new card of the same subject would not. */
export function hasOwnContent({ table, base }: SeenRow, subject: Fields): boolean {
  const own = withoutCopies(table, withAliases(table, base), subject);
  return Object.keys(followedValues(table, subject)).some((column) => firstText(own[column]));
}

function putOn(family: Family, content: DeviceContent, subjectId: string): Operation[] {
  const { table, parent } = family.home;
  const cards = cardsBySubject(family, content).get(subjectId) ?? [];
  if (cards.some((card) => isShown(family, card))) return [];
  const values = { [parent.link]: subjectId };
  const [hidden] = cards;
  if (hidden)
    return [{ kind: 'update', ...hidden, values: { ...values, [neededColumn(family)]: null } }];
  // Two devices that do this make one card, unless that card now stands for something else.
  const id = derivedId(table, subjectId);
  const isTaken = content.get(table)?.some((card) => card['id'] === id);
  return [createOperation(table, isTaken ? newId() : id, values)];
}

interface HomeChoice {
  id: string;
  name: string;
  isOn: boolean;
  /** Its cards as they were when the form opened. Only these are deleted. */
  seen: SeenRow[];
}

export function homeChanges(family: Family, content: DeviceContent, choice: HomeChoice): Change[] {
  const { id, name, isOn, seen } = choice;
  const operations = isOn
    ? putOn(family, content, id)
    : seen
        .filter((card) => isShown(family, card))
        .map((card): Operation => ({ kind: 'delete', ...card, values: {} }));
  const title = i18n.t('Home page: {name}', { name });
  return operations.map((operation) => ({ title, operations: [operation] }));
}
