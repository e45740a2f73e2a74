import type { Finding } from '@joinery/shared/review/finding';
import { errorMessage } from '@joinery/shared/text/error-message';
import { wrap, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { useIdentity } from '../../auth/identity.ts';
import { backendSettings } from '../../backend/settings.ts';
import { useContentRevision, useFacts } from '../../store/use-store.ts';
import type { Check } from './checks.worker.ts';

let check: Remote<Check> | undefined;

/** Empty until all the content is on the device, since what has not arrived would look missing. */
export function useFindings(): { findings?: Finding[]; failure?: string } {
  const userId = useIdentity()?.userId;
  const facts = useFacts();
  const revision = useContentRevision();
  const moment = facts?.hasPulledAll && revision && revision + JSON.stringify(facts.unusedPictures);
  const [result, setResult] = useState({});

  useEffect(() => {
    if (!moment || userId === undefined) return undefined;
    let isCurrent = true;
    check ??= wrap<Check>(
      new Worker(new URL('./checks.worker.ts', import.meta.url), { type: 'module' }),
    );
    check(userId, backendSettings().siteUrl).then(
      (findings) => isCurrent && setResult({ findings }),
      (error: unknown) => isCurrent && setResult({ failure: errorMessage(error) }),
    );
    return () => void (isCurrent = false);
  }, [userId, moment]);
  return result;
}
