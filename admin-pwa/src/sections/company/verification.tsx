import { siteSettings } from '@joinery/shared/content/types/site-settings';
import { wordsFor, type Field } from '../../editor/fields/field.ts';
import { AddressInput } from '../../editor/fields/text.tsx';

export const verificationCodes = (['google_verification', 'bing_verification'] as const).map(
  (column): Field => ({
    columns: [column],
    Input: () => <AddressInput name={column} {...wordsFor(siteSettings.fields[column])} />,
  }),
);
