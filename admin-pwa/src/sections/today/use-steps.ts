import { i18n } from '@joinery/shared/i18n/i18n';
import { samplePath } from '@joinery/shared/routes/admin-paths';
import { confirmations, setUpOf, setUpTables, type SetUp } from '@joinery/shared/sample/setting-up';
import { useEffect, useMemo, useState } from 'react';
import type { Store } from '../../data/store/database.ts';
import { recordFacts } from '../../data/store/facts.ts';
import { readContent } from '../../data/store/rows.ts';
import {
  useContentRevision,
  useFacts,
  useRows,
  useRowsOf,
  useStore,
} from '../../data/store/use-store.ts';
import { addAddress, businessAddress } from './jobs.tsx';

export interface Step {
  name: string;
  /** What is still to do. */
  note: string;
  isDone: boolean;
  address: string;
  /** For a step that the owner may find is right as it stands. */
  confirmation?: { id: string; label: string } | undefined;
}

const tables = [...setUpTables];

/** A half-written form only puts off a removal, so the plan is made without them. */
async function findSample(store: Store, traces: string): Promise<boolean> {
  const { isEmpty, planRemoval } = await import('@joinery/shared/sample/removal');
  if (!isEmpty(planRemoval(await readContent(store)))) return true;
  await recordFacts(store, { sampleGoneFor: traces });
  return false;
}

/**
 * Loads the recogniser only when the plain marks do not settle it. The device remembers that the
 * sample has gone, so a site that keeps a few drawings does not pay for that at every start.
 */
function useHasSample(setUp: SetUp | undefined): boolean | undefined {
  const store = useStore();
  const facts = useFacts();
  const revision = useContentRevision();
  const [isFound, setIsFound] = useState<boolean>();
  const traces = setUp?.traces ?? '';
  const marks = facts && (facts.sampleGoneFor === traces ? 'no' : setUp?.hasSample);
  // The first pull arrives in parts, and a part says nothing of the whole.
  const isAsking = marks === 'perhaps' && facts?.hasPulledAll === true;
  useEffect(() => {
    let isCurrent = true;
    if (isAsking && revision !== undefined)
      void findSample(store, traces)
        // If it cannot be checked, it is not known to have gone.
        .catch(() => true)
        .then((found) => isCurrent && setIsFound(found));
    return () => void (isCurrent = false);
  }, [store, isAsking, traces, revision]);
  const hasSample = marks === 'perhaps' ? isFound : marks && marks === 'yes';
  // The last answer stands while the next is worked out, so that the screen does not blink.
  if (hasSample !== isFound) setIsFound(hasSample);
  return hasSample;
}

/** The checklist of a new site. Undefined until its rows have been read. */
export function useSteps(): Step[] | undefined {
  const rows = useRowsOf(tables);
  const dismissals = useRows('review_dismissals');
  const setUp = useMemo(
    () =>
      rows &&
      dismissals &&
      setUpOf(
        rows,
        dismissals.map(({ id }) => id),
      ),
    [rows, dismissals],
  );
  const hasSample = useHasSample(setUp);
  if (!setUp || hasSample === undefined) return undefined;

  const { hasName, hasLogo, wrongPhone, hasHours, hasProduct } = setUp;
  return [
    {
      name: i18n.t('Name and logo'),
      note: hasName ? i18n.t('Add your logo.') : i18n.t('Put your company’s name on the website.'),
      isDone: hasName && hasLogo,
      address: businessAddress(hasName && !hasLogo ? 'logo_url' : 'company_name'),
      confirmation: hasName ? { id: confirmations.noLogo, label: i18n.t('No logo') } : undefined,
    },
    {
      name: i18n.t('Phones'),
      note:
        wrongPhone === 'primary_phone'
          ? i18n.t('Give the number that customers should call.')
          : i18n.t('One of the numbers is still the sample’s.'),
      isDone: wrongPhone === undefined,
      address: businessAddress(wrongPhone ?? 'primary_phone'),
    },
    {
      name: i18n.t('Opening hours'),
      note: i18n.t('Change them, or confirm that they are right.'),
      isDone: hasHours,
      address: businessAddress('business_hours_json'),
      confirmation: { id: confirmations.hours, label: i18n.t('Confirm') },
    },
    {
      name: i18n.t('Your first product'),
      note: i18n.t('Add something that you make.'),
      isDone: hasProduct,
      address: addAddress('products'),
    },
    {
      name: i18n.t('Sample content gone'),
      note: i18n.t('See what will go, then remove it in one step.'),
      isDone: !hasSample,
      address: samplePath,
    },
  ];
}
