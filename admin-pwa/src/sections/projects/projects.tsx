import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { projectForm } from './project-form.ts';
import { readProjects } from './project-rows.tsx';

export function Projects(): ReactNode {
  const store = useStore();
  // One live query, so that the list is current by the time a saved form closes.
  const rows = useLiveQuery(() => readProjects(store), [store]);
  return <CollectionScreen collection={projectForm} rows={rows} />;
}
