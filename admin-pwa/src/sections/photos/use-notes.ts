import { parentOf } from '@joinery/shared/content/links';
import type { Photo } from '@joinery/shared/content/photo-library';
import { i18n } from '@joinery/shared/i18n/i18n';
import { useLiveQuery } from 'dexie-react-hooks';
import { readRowStates, type Sources } from '../../data/store/row-state.ts';
import { useStore } from '../../data/store/use-store.ts';
import { useRole } from '../../data/use-role.ts';
import { stateLabel } from '../../editor/live-state.tsx';

/**
 * What each tile says of its photo. The workshop follows each of its photos to the site. For other
 * roles nearly all are live, so only the exceptions are marked.
 */
export function useNotes(
  photos: Photo[],
  isUnsent: (photo: Photo) => boolean,
): (photo: Photo) => string | undefined {
  const store = useStore();
  const role = useRole();
  const followed = role === 'photos' ? photos : [];
  const records = followed.map(({ uses }): Sources => ({
    own: uses.map(({ table, id }) => ({ table, id })),
    parent: uses[0] && parentOf(uses[0].table, uses[0].row),
  }));
  const states = useLiveQuery(
    () =>
      readRowStates(store, records).then(
        (read) => new Map(read.map((state, index) => [followed[index]?.uses[0]?.id, state])),
      ),
    [store, JSON.stringify(records)],
  );
  return (photo) => {
    if (role === 'photos') {
      const state = states?.get(photo.uses[0]?.id);
      return state && stateLabel(state, role);
    }
    if (isUnsent(photo)) return i18n.t('Not yet sent');
    return photo.isHeld ? stateLabel('held', role) : undefined;
  };
}
