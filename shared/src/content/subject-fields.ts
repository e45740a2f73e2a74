// The fields by which a row names the product or the trade that it is about.
import { tradeNames } from '../routes/paths.ts';

export const aboutProduct = {
  kind: 'link',
  label: /*i18n*/ { id: 'Product' },
  to: 'product_categories',
} as const;

export const aboutTrade = {
  kind: 'choice',
  label: /*i18n*/ { id: 'Trade' },
  values: tradeNames,
} as const;
