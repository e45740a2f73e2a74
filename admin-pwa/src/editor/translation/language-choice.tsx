// Whether Arabic inputs are shown. They stay out of the way until someone asks for them.
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, ButtonGroup } from '@mantine/core';
import type { ReactNode } from 'react';

/** In `localStorage`, while this device's forms open with their Arabic. */
const choiceKey = 'is-translating';

export function wasTranslating(): boolean {
  return localStorage.getItem(choiceKey) !== null;
}

interface LanguageChoiceProps {
  isTranslating: boolean;
  /** True if the Arabic takes the place of the English. */
  isEitherOr?: boolean;
  onChange: (isTranslating: boolean) => void;
}

export function LanguageChoice(props: LanguageChoiceProps): ReactNode {
  function choose(isTranslating: boolean): void {
    props.onChange(isTranslating);
    if (isTranslating) localStorage.setItem(choiceKey, '1');
    else localStorage.removeItem(choiceKey);
  }
  const option = (isTranslating: boolean, label: string): ReactNode => (
    <Button
      variant={isTranslating === props.isTranslating ? 'light' : 'default'}
      px="sm"
      aria-pressed={isTranslating === props.isTranslating}
      onClick={() => choose(isTranslating)}
    >
      {label}
    </Button>
  );
  return (
    <ButtonGroup ms="auto">
      {option(false, i18n.t('English'))}
      {option(true, props.isEitherOr ? i18n.t('Arabic') : i18n.t('English and Arabic'))}
    </ButtonGroup>
  );
}
