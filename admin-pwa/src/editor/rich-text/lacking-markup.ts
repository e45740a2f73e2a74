import { embeddedTags } from '@joinery/shared/html/allowed-markup';
import { asMarkup } from '@joinery/shared/html/as-markup';
import { i18n } from '@joinery/shared/i18n/i18n';
import { isTooUneven } from './uneven-tables.ts';

/** A template's content is inert: nothing in it loads or runs. */
export function inert(html: string): HTMLTemplateElement {
  return Object.assign(document.createElement('template'), { innerHTML: html });
}

/**
 * What stored text holds that the visual editor would drop. Styles and classes are not named, since
 * the site ignores them too.
 */
export function markupTheEditorLacks(stored: string): string[] {
  const { content } = inert(asMarkup(stored));
  const unshown = content.querySelectorAll([...embeddedTags, 'script', 'style', 'svg'].join());
  const isUneven = [...content.querySelectorAll('table')].some(isTooUneven);
  return [
    ...new Set([...unshown].map(({ localName }) => `<${localName}>`)),
    ...(isUneven ? [i18n.t('very uneven table')] : []),
  ];
}
