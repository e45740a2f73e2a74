import { i18n } from '@joinery/shared/i18n/i18n';
import { tradePages } from '@joinery/shared/site/pages/copy/fixed-pages';
import { wordsIn } from '@joinery/shared/site/pages/copy/in-language';
import type { Option } from './choice.tsx';

/** The four trades. Each value is what a `trade` column stores: its page's name. */
export function tradeOptions(): Option[] {
  return tradePages.map(({ name, label }) => ({ value: name, label: wordsIn(i18n, label) }));
}
