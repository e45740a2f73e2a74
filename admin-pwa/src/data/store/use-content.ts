import { useLiveQuery } from 'dexie-react-hooks';
import { readContent, type DeviceContent } from './rows.ts';
import { useStore } from './use-store.ts';

/** Undefined until it has been read. */
export function useContent(): DeviceContent | undefined {
  const store = useStore();
  return useLiveQuery(() => readContent(store), [store]);
}
