// Which languages a form shows.
import { useMediaQuery } from '@mantine/hooks';
import { useMemo, useState, type ReactNode } from 'react';
import type { FormDraft } from '../../data/store/database.ts';
import { useLocation, useSearchParams } from '../../ui/router.tsx';
import { isAdding, shownRow, type FormDescription } from '../description.ts';
import { formValues } from '../form-values.ts';
import { LanguageChoice, wasTranslating } from './language-choice.tsx';
import { isArabicName } from './names.ts';
import { confirmations } from './saved-translations.ts';
import { useLanguages, type Languages } from './use-languages.ts';

export function useFormLanguages(description: FormDescription, draft: FormDraft): Languages {
  const isPhone = useMediaQuery('(width < 48em)', false, { getInitialValueInEffect: false });
  const wanted = useSearchParams()[0].get('field');
  const { key: visit } = useLocation();

  /** What it takes to show the field that the address names. */
  function forWanted(isOn: boolean): boolean {
    return wanted === null ? isOn : isArabicName(wanted) || (isOn && !isPhone);
  }
  const [isTranslating, setTranslating] = useState(() => {
    // Something new is written in English first, which a phone would otherwise hide.
    const isChosen = wasTranslating() && !(isPhone && isAdding(draft));
    const isBegun = confirmations in draft.values || Object.keys(draft.values).some(isArabicName);
    return forWanted(isChosen || isBegun);
  });
  const [lastVisit, setLastVisit] = useState(visit);
  if (visit !== lastVisit) {
    setLastVisit(visit);
    setTranslating(forWanted(isTranslating));
  }

  const [untouched] = useState(() => formValues(description, shownRow({ ...draft, values: {} })));

  return useMemo(() => {
    const arabicNames = Object.keys(untouched).filter(isArabicName);
    const withArabic = isPhone ? 'arabic' : 'both';
    const shown = isTranslating && arabicNames.length > 0 ? withArabic : 'english';
    return { description, untouched, arabicNames, shown, isPhone, setTranslating };
  }, [description, untouched, isPhone, isTranslating]);
}

export function LanguageSwitch(): ReactNode {
  const { arabicNames, shown, isPhone, setTranslating } = useLanguages();
  if (arabicNames.length === 0) return null;
  return (
    <LanguageChoice
      isTranslating={shown !== 'english'}
      isEitherOr={isPhone}
      onChange={setTranslating}
    />
  );
}
