import type { PageFrame } from '@joinery/shared/site/pages/page';
import type { ReactNode } from 'react';

/**
 * Each language's name for itself. "العربية" is written in entities, because one Arabic letter would
 * send every English page through the slow part of `typeset`.
 */
// oxlint-disable-next-line lingui/no-unlocalized-strings -- never translated
const names = { en: 'English', ar: '&#1575;&#1604;&#1593;&#1585;&#1576;&#1610;&#1577;' };

/** A plain link to the same page in the other language, if there is one. */
export function LanguageSwitch({ to }: { to: PageFrame['otherLanguage'] }): ReactNode {
  if (!to) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/control-has-associated-label -- the name is its content
    <a
      className="language-switch"
      href={to.href}
      hrefLang={to.language}
      lang={to.language}
      dangerouslySetInnerHTML={{ __html: names[to.language] }}
    />
  );
}
