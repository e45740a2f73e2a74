import { escapeMarkup } from '@joinery/shared/html/escape';
import { i18n } from '@joinery/shared/i18n/i18n';
import { oldestVersions } from '@joinery/site/browsers/oldest';
import type { Plugin } from 'vite';

/** Writes into the page the notice that `public/check-browser.js` shows. */
export function tooOldNotice(): Plugin {
  const { ios_saf: ipad, safari, chrome, firefox } = oldestVersions;
  const notice = i18n.t(
    'This browser is too old for the admin, which needs iPadOS or iOS {ipad}, Safari {safari}, Chrome {chrome}, Firefox {firefox} or later. On an iPad, open Settings, then General, then Software Update. Any unsent work is still on this device, and is sent when you open the admin after updating.',
    { ipad, safari, chrome, firefox },
  );
  return {
    name: 'too-old-notice',
    transformIndexHtml: (page) => page.replace('__TOO_OLD__', escapeMarkup(notice)),
  };
}
