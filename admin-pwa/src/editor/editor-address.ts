// An open form is part of the address, so a reload reopens it and Back closes it.
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';

export interface EditorTarget {
  id: string;
  isNew: boolean;
}

export function editorQuery({ id, isNew }: EditorTarget): string {
  return `?${isNew ? 'add' : 'edit'}=${id}`;
}

interface EditorAddress {
  target: EditorTarget | undefined;
  open: (target: EditorTarget) => void;
  close: () => void;
}

const openedFromList = 'opened-from-list';

export function useEditorAddress(): EditorAddress {
  const [query] = useSearchParams();
  const location = useLocation();
  const navigate = useNavigate();
  const id = query.get('add') ?? query.get('edit');
  return {
    target: id === null ? undefined : { id, isNew: query.has('add') },
    open: (target) => void navigate(editorQuery(target), { state: openedFromList }),
    close() {
      if (location.state === openedFromList) void navigate(-1);
      else void navigate(location.pathname, { replace: true });
    },
  };
}
