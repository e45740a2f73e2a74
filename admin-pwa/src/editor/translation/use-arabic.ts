import { i18n, type I18n } from '@joinery/shared/i18n/i18n';
import { useEffect, useState } from 'react';
import { showFailure } from '../../ui/show-failure.ts';

let loaded: I18n | undefined;

/** The Arabic catalogue, which is large, and so is loaded only once it is wanted. */
export function useArabic(isWanted: boolean): I18n | undefined {
  const [arabic, setArabic] = useState(loaded);
  useEffect(() => {
    if (isWanted)
      import('@joinery/shared/i18n/arabic').then(
        (module) => setArabic((loaded = module.arabic)),
        (error: unknown) => showFailure(i18n.t('The Arabic wording could not be loaded'), error),
      );
  }, [isWanted]);
  return arabic;
}
