import { typeOf } from '@joinery/shared/content/content-types';
import { links } from '@joinery/shared/content/links';
import type { Operation } from '@joinery/shared/sync/protocol';
import { isBareRestore, isMove, makesRow, writtenBy } from './operations.ts';

function isChildOf(child: Operation, parent: Operation): boolean {
  if (child.table === 'page_content' && parent.table === 'pages') {
    return (
      { ...child.base, ...child.values }['page_slug'] ===
      { ...parent.base, ...parent.values }['page_name']
    );
  }
  return links[child.table].some(
    ({ column }) => child.base[column] === parent.id || child.values[column] === parent.id,
  );
}

function takesSlugFreedBy(later: Operation, earlier: Operation): boolean {
  // A long list is compared pair by pair, so the pairs that free nothing must cost nothing.
  if (later.table !== earlier.table || earlier.kind === 'create' || later.kind === 'delete')
    return false;
  return Object.entries(writtenBy(later)).some(
    ([field, slug]) =>
      typeOf(later.table).fields[field]?.kind === 'slug' &&
      slug !== null &&
      earlier.base[field] === slug &&
      (earlier.kind === 'delete' || field in earlier.values),
  );
}

/**
 * A reorder and an edit of other fields of the same row may be sent in either order. Otherwise one
 * conflicting caption would hold up a whole reorder, and every later edit of the reordered rows.
 */
function canOvertake(move: Operation, edit: Operation): boolean {
  return isMove(move) && edit.kind === 'update' && !('position' in edit.values);
}

/** Whether `later` must not reach the server before `earlier`. */
export function buildsOn(later: Operation, earlier: Operation): boolean {
  // An edit of a deleted row needs the restore to go first, so the restore must not wait for it.
  if (isBareRestore(later) && earlier.kind === 'update' && later.id === earlier.id) return false;
  if (later.id === earlier.id) return !canOvertake(later, earlier) && !canOvertake(earlier, later);
  return (
    (makesRow(earlier) && isChildOf(later, earlier)) ||
    (later.kind === 'delete' && isChildOf(earlier, later)) ||
    takesSlugFreedBy(later, earlier)
  );
}
