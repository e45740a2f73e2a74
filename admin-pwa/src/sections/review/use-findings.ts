import type { Finding } from '@joinery/shared/review/finding';
import { errorMessage } from '@joinery/shared/text/error-message';
import { wrap, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { backendSettings } from '../../data/settings.ts';
import type { Store } from '../../data/store/database.ts';
import { readFacts } from '../../data/store/facts.ts';
import { readContent } from '../../data/store/rows.ts';
import { useContentRevision, useFacts, useStore } from '../../data/store/use-store.ts';
import type { Check } from './checks.worker.ts';

let check: Remote<Check> | undefined;

async function findingsIn(store: Store): Promise<Finding[]> {
  check ??= wrap<Check>(
    new Worker(new URL('./checks.worker.ts', import.meta.url), { type: 'module' }),
  );
  return check(await readContent(store), await readFacts(store), backendSettings().siteUrl);
}

/** Empty until all the content is on the device, since what has not arrived would look missing. */
export function useFindings(): { findings?: Finding[]; failure?: string } {
  const store = useStore();
  const facts = useFacts();
  const revision = useContentRevision();
  const moment = facts?.hasPulledAll && revision && revision + JSON.stringify(facts.unusedPictures);
  const [result, setResult] = useState({});

  useEffect(() => {
    if (!moment) return undefined;
    let isCurrent = true;
    findingsIn(store).then(
      (findings) => isCurrent && setResult({ findings }),
      (error: unknown) => isCurrent && setResult({ failure: errorMessage(error) }),
    );
    return () => void (isCurrent = false);
  }, [store, moment]);
  return result;
}
