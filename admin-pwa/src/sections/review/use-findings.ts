import { i18n } from '@joinery/shared/i18n/i18n';
import { errorMessage } from '@joinery/shared/text/error-message';
import { wrap, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { backendSettings } from '../../data/settings.ts';
import type { Facts, Store } from '../../data/store/database.ts';
import { readFacts } from '../../data/store/facts.ts';
import { readContent, type DeviceContent } from '../../data/store/rows.ts';
import { serverNow } from '../../data/store/server-time.ts';
import { useContentRevision, useFacts, useStore } from '../../data/store/use-store.ts';
import { useRole } from '../../data/use-role.ts';
import type { Results } from './check-device.ts';
import type { Checker } from './checks.worker.ts';
import { resultsFor } from './results-for.ts';

let checker: Remote<Checker> | undefined;

async function check(content: DeviceContent, facts: Facts): Promise<Results> {
  if (!checker) {
    checker = wrap<Checker>(
      new Worker(new URL('./checks.worker.ts', import.meta.url), { type: 'module' }),
    );
    await checker.speak({ locale: i18n.locale, messages: i18n.messages });
  }
  const given = { siteUrl: backendSettings().siteUrl, now: Date.parse(serverNow()) };
  return checker.check(content, facts, given);
}

const lastChecks = new WeakMap<DeviceContent, { inputs: string; results: Results }>();

/** Unchanged content is checked again once an hour, since a notice may have ended. */
async function resultsIn(store: Store): Promise<Results> {
  const [content, facts] = [await readContent(store), await readFacts(store)];
  const inputs = serverNow().slice(0, 13) + JSON.stringify(facts.unusedPictures);
  const last = lastChecks.get(content);
  const results = last?.inputs === inputs ? last.results : await check(content, facts);
  lastChecks.set(content, { inputs, results });
  return results;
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
