import { isInGallery, type Photo } from '@joinery/shared/content/photo-library';
import { useLiveQuery } from 'dexie-react-hooks';
import { groupBy } from 'es-toolkit';
import { makesRow } from '../../data/store/operations.ts';
import { unsentOperations } from '../../data/store/unsent.ts';
import { useStore } from '../../data/store/use-store.ts';

/** Tells whether a photo, its description or its place in a gallery is only on this device. */
export function useUnsent(): (photo: Photo) => boolean {
  const store = useStore();
  const byRow = useLiveQuery(
    () => unsentOperations(store).then((operations) => groupBy(operations, ({ id }) => id)),
    [store],
  );
  return ({ uses }) =>
    uses.some((use) =>
      byRow?.[use.id]?.some(
        (operation) =>
          makesRow(operation) ||
          isInGallery(use) ||
          use.columns.some((column) => column in operation.values),
      ),
    );
}
