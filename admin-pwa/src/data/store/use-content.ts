import { useEffect, useState } from 'react';
import { readContent, type DeviceContent } from './rows.ts';
import { useContentRevision, useStore } from './use-store.ts';

/** Undefined until it has been read. */
export function useContent(): DeviceContent | undefined {
  const store = useStore();
  const revision = useContentRevision();
  const [content, setContent] = useState<DeviceContent>();
  useEffect(() => {
    let isCurrent = true;
    if (revision !== undefined)
      void readContent(store).then((read) => isCurrent && setContent(read));
    return () => void (isCurrent = false);
  }, [store, revision]);
  return content;
}
