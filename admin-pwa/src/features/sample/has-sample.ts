import { isEmpty, planRemoval } from '@joinery/shared/sample/removal';
import type { Store } from '../../data/store/database.ts';
import { readContent } from '../../data/store/rows.ts';

/** A half-written form only puts off a sample's removal, so it makes no difference here. */
export async function hasSample(store: Store): Promise<boolean> {
  return !isEmpty(planRemoval(await readContent(store)));
}
