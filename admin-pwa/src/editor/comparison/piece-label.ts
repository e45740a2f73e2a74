import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Piece } from '@joinery/shared/site/pages/copy/definition';
import { pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import { asText } from '../fields/field.ts';
import { fieldLabel } from './field-label.ts';

/** Pieces that override a page's hero or SEO fields. The form shows one only if it is stored. */
export const overrides: Record<string, Piece> = {
  hero_title: { label: i18n.t('Headline, overriding the one above'), kind: 'text', text: '' },
  hero_description: {
    label: i18n.t('Description, overriding the one above'),
    kind: 'text',
    text: '',
  },
  meta_description: {
    label: i18n.t('SEO description, overriding the one below'),
    kind: 'text',
    text: '',
  },
  keywords: { label: i18n.t('SEO keywords, overriding those below'), kind: 'text', text: '' },
};

/** What the page's form calls a row of `page_content`. */
export function pieceLabel({ page_slug, section_identifier }: Fields): string {
  const key = asText(section_identifier);
  return (pageNamed(asText(page_slug))?.pieces[key] ?? overrides[key])?.label ?? fieldLabel(key);
}
