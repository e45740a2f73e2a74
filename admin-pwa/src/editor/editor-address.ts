// An open form is part of the address, so a reload reopens it and Back closes it.
import { navigate, useLocation, useSearchParams } from '../ui/router.tsx';
import { editorQuery, openedFromList, type EditorTarget } from './form-address.ts';

interface EditorAddress {
  target: EditorTarget | undefined;
  open: (target: EditorTarget) => void;
  close: () => void;
}

export function useEditorAddress(): EditorAddress {
  const [query] = useSearchParams();
  const location = useLocation();
  const id = query.get('add') ?? query.get('edit');
  const listQuery = new URLSearchParams(
    [...query].filter(([key]) => !['add', 'edit', 'for', 'field', 'find'].includes(key)),
  ).toString();

  return {
    target:
      id === null
        ? undefined
        : { id, isNew: query.has('add'), subject: query.get('for') ?? undefined },
    open(target) {
      const search = [listQuery, editorQuery(target)].filter(Boolean).join('&');
      // A second tap can come before the form is drawn. It must not leave a second form behind.
      if (id === null) navigate({ search }, { state: openedFromList });
      else navigate({ search }, { state: location.state, replace: true });
    },
    close() {
      if (location.state === openedFromList) history.back();
      else navigate({ search: listQuery }, { replace: true });
    },
  };
}
