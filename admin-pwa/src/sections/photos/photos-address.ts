// The filters, the page and the open dialog are part of the address, so a reload keeps them and Back
// closes a dialog.
import { openedFromList } from '../../editor/form-address.ts';
import { navigate, useLocation, useSearchParams } from '../../ui/router.tsx';

type Filter = 'of' | 'undescribed' | 'unsent' | 'words' | 'page';
/** Each has a photo's path as its value. With an empty one, it is for the selected photos. */
export type Dialog = 'photo' | 'describe' | 'move';

interface PhotosAddress {
  get: (key: Filter | Dialog) => string | undefined;
  /** Changes the address in place. An empty value removes its key. */
  set: (values: Partial<Record<Filter | Dialog, string>>) => void;
  open: (dialog: Dialog, path?: string) => void;
  close: (dialog: Dialog) => void;
}

/** Read when it is needed, because work such as compressing ends long after the render it began in. */
function currentQuery(): URLSearchParams {
  return new URLSearchParams(location.search);
}

export function usePhotosAddress(): PhotosAddress {
  const [query] = useSearchParams();
  const { state } = useLocation();

  function set(values: Record<string, string>): void {
    const next = currentQuery();
    for (const [key, value] of Object.entries(values)) {
      if (value) next.set(key, value);
      else next.delete(key);
    }
    navigate({ search: next.toString() }, { replace: true, state });
  }

  return {
    get: (key) => query.get(key) ?? undefined,
    set,
    open(dialog, path = '') {
      const next = currentQuery();
      // A second tap can come before the dialog is drawn.
      if (next.has(dialog)) return;
      next.set(dialog, path);
      navigate({ search: next.toString() }, { state: openedFromList });
    },
    close(dialog) {
      if (!currentQuery().has(dialog)) return;
      if (state === openedFromList) history.back();
      else set({ [dialog]: '' });
    },
  };
}
