import { escapeMarkup } from '@joinery/shared/html/escape';
import { arabic } from '@joinery/shared/i18n/arabic';
import { english, languageOf, type I18n } from '@joinery/shared/i18n/i18n';
import { oldestVersions } from '@joinery/site/browsers/oldest';
import type { Plugin } from 'vite';

function noticeIn(i18n: I18n): string {
  const { ios_saf: ipad, safari, chrome, firefox } = oldestVersions;
  const notice = i18n.t(
    'This browser is too old for the admin, which needs iPadOS or iOS {ipad}, Safari {safari}, Chrome {chrome}, Firefox {firefox} or later. On an iPad, open Settings, then General, then Software Update. Any unsent work is still on this device, and is sent when you open the admin after updating.',
    { ipad, safari, chrome, firefox },
  );
  return `<p lang="${languageOf(i18n)}" dir="auto">${escapeMarkup(notice)}</p>`;
}

/** Writes into the page, in both languages, the notice that `public/check-browser.js` shows. */
export function tooOldNotice(): Plugin {
  return {
    name: 'too-old-notice',
    transformIndexHtml: (page) => page.replace('__TOO_OLD__', noticeIn(english) + noticeIn(arabic)),
  };
}
