import type { Fields, Operation } from '@joinery/shared/sync/protocol';
import { isSameValue } from './same-value.ts';

/** The values that differ from what the form was opened with. */
export function changedFields(base: Fields, values: Fields): Fields {
  return Object.fromEntries(
    Object.entries(values).filter(([field, value]) => !isSameValue(value, base[field])),
  );
}

function isChildOf(child: Operation, parent: Operation): boolean {
  return Object.entries({ ...child.base, ...child.values }).some(
    ([field, value]) => field.endsWith('_id') && value === parent.id,
  );
}

function takesSlugFreedBy(later: Operation, earlier: Operation): boolean {
  return Object.entries(later.values).some(
    ([field, slug]) =>
      field.endsWith('slug') &&
      slug !== null &&
      later.table === earlier.table &&
      earlier.base[field] === slug &&
      (earlier.kind === 'delete' || field in earlier.values),
  );
}

/** Whether `later` must not reach the server before `earlier`. */
export function buildsOn(later: Operation, earlier: Operation): boolean {
  return (
    later.id === earlier.id ||
    (earlier.kind === 'create' && isChildOf(later, earlier)) ||
    (later.kind === 'delete' && isChildOf(earlier, later)) ||
    takesSlugFreedBy(later, earlier)
  );
}
