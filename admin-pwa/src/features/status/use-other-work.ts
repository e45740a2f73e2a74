import { Dexie } from 'dexie';
import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useState } from 'react';
import { openStore, storePrefix, type Store } from '../../data/store/database.ts';
import { readFacts } from '../../data/store/facts.ts';
import { useStore } from '../../data/store/use-store.ts';
import { countWork, totalOf, type WorkCount } from '../../data/store/work-on-device.ts';

export interface OtherWork {
  store: Store;
  /** Its email address, if the device has a record of that. */
  account: string | undefined;
  work: WorkCount;
}

async function openOtherStores(own: Store): Promise<Store[]> {
  const names = await Dexie.getDatabaseNames();
  return names
    .filter((name) => name.startsWith(storePrefix) && name !== own.name)
    .map((name) => openStore(name.slice(storePrefix.length)));
}

function readWork(store: Store): Promise<OtherWork[]> {
  return readFacts(store).then(({ account }) =>
    countWork(store).then((work) => (totalOf(work) > 0 ? [{ store, account, work }] : [])),
  );
}

/** The unsent work that other accounts have left on this device. Undefined until it is known. */
export function useOtherWork(): OtherWork[] | undefined {
  const own = useStore();
  const [stores, setStores] = useState<Store[]>();
  useEffect(() => {
    const opening = openOtherStores(own);
    opening.then(setStores, () => setStores([]));
    return () => void opening.then((opened) => opened.forEach((store) => store.close()), String);
  }, [own]);
  return useLiveQuery(
    () => Dexie.Promise.all((stores ?? []).map(readWork)).then((found) => stores && found.flat()),
    [stores],
  );
}
