import { i18n } from '@joinery/shared/i18n/i18n';
import { errorMessage } from '@joinery/shared/text/error-message';
import { wrap, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { backendSettings } from '../../data/settings.ts';
import type { Store } from '../../data/store/database.ts';
import { readFacts } from '../../data/store/facts.ts';
import { readContent } from '../../data/store/rows.ts';
import { serverNow } from '../../data/store/server-time.ts';
import { useContentRevision, useFacts, useStore } from '../../data/store/use-store.ts';
import { useRole } from '../../data/use-role.ts';
import type { Results } from './check-device.ts';
import type { Checker } from './checks.worker.ts';
import { resultsFor } from './results-for.ts';

let checker: Remote<Checker> | undefined;

async function resultsIn(store: Store): Promise<Results> {
  if (!checker) {
    checker = wrap<Checker>(
      new Worker(new URL('./checks.worker.ts', import.meta.url), { type: 'module' }),
    );
    await checker.speak({ locale: i18n.locale, messages: i18n.messages });
  }
  const given = { siteUrl: backendSettings().siteUrl, now: Date.parse(serverNow()) };
  return checker.check(await readContent(store), await readFacts(store), given);
}

/** Empty until all the content is on the device, since what has not arrived would look missing. */
export function useFindings(): Partial<Results> & { failure?: string } {
  const store = useStore();
  const role = useRole();
  const facts = useFacts();
  const revision = useContentRevision();
  const moment = facts?.hasPulledAll && revision && revision + JSON.stringify(facts.unusedPictures);
  const [result, setResult] = useState({});

  useEffect(() => {
    if (!moment) return undefined;
    let isCurrent = true;
    resultsIn(store).then(
      (results) => isCurrent && setResult(resultsFor(role, results)),
      (error: unknown) => isCurrent && setResult({ failure: errorMessage(error) }),
    );
    return () => void (isCurrent = false);
  }, [store, moment, role]);
  return result;
}
