import { i18n, languageOf, type Language } from '@joinery/shared/i18n/i18n';
import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { languageKey } from './language.ts';
import { showFailure } from './show-failure.ts';

/** Each is in its own language, for someone who cannot read the other. */
// oxlint-disable-next-line lingui/no-unlocalized-strings -- these are never translated
const ownNames: Record<Language, string> = { en: 'English', ar: 'العربية' };

async function switchTo(language: Language, onLeave?: () => void): Promise<void> {
  // Until the app is installed, a reload with no signal would end on the browser's error page.
  if (!navigator.serviceWorker?.controller)
    await fetch(location.href, { cache: 'no-store' }).catch(() => {
      throw new Error(i18n.t('This needs a connection, and there is none just now.'));
    });
  localStorage.setItem(languageKey, language);
  onLeave?.();
  location.reload();
}

/** Reloads the admin in its other language. Open forms are kept as drafts, so no typing is lost. */
export function LanguageButton({ onLeave }: { onLeave?: () => void }): ReactNode {
  const other = languageOf(i18n) === 'en' ? 'ar' : 'en';
  const report = (error: unknown): string =>
    showFailure(i18n.t('The language was not changed'), error);
  return (
    <Button
      variant="default"
      lang={other}
      onClick={() => void switchTo(other, onLeave).catch(report)}
    >
      {ownNames[other]}
    </Button>
  );
}
