// The admin's language belongs to the device, and is fixed for as long as the page is open.
import { directionOf, i18n, languageOf, type Language } from '@joinery/shared/i18n/i18n';

export const languageKey = 'admin-language';

function wantedLanguage(): Language {
  return /^ar\b/i.test(localStorage.getItem(languageKey) ?? navigator.language) ? 'ar' : 'en';
}

/** If the catalogue does not arrive, the admin opens in English, and tries again the next time. */
export async function startLanguage(): Promise<void> {
  if (wantedLanguage() === 'ar')
    await import('./in-arabic.ts').then(({ speakArabic }) => speakArabic(i18n), console.error);
  const language = languageOf(i18n);
  Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
}
