// The inputs that Business shares with Site Settings and Contact Info.
import { siteSettings } from '@joinery/shared/content/types/site-settings';
import { english, i18n } from '@joinery/shared/i18n/i18n';
import { defaultFacts, factsOf, waysToPayOf, withYear } from '@joinery/shared/site/company/facts';
import { lines } from '@joinery/shared/text/stored-text';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { asText, wordsFor, type Field } from '../../editor/fields/field.ts';
import { LineInput, text } from '../../editor/fields/text.tsx';

const { fields } = siteSettings;

/** Its placeholder is what the website says while it is empty. */
function withDefault(column: keyof typeof fields, placeholder: string | number): Field {
  const { label, ...words } = wordsFor(fields[column]);
  const inputMode = typeof placeholder === 'number' ? 'numeric' : 'text';
  return text(column, label, { ...words, inputMode, placeholder: String(placeholder) });
}

function TaglineInput(): ReactNode {
  const [typed, year]: unknown[] = useWatch({ name: ['tagline', 'founding_year'] });
  const shown = withYear(asText(typed), factsOf({ founding_year: year }));
  return (
    <LineInput
      name="tagline"
      {...wordsFor(fields.tagline)}
      description={
        shown === typed
          ? i18n.t('A few words under your name, at the top and foot of every page.')
          : i18n.t('With your founding year, the website says “{shown}”.', { shown })
      }
    />
  );
}

export const tagline: Field = { columns: ['tagline'], Input: TaglineInput };
export const foundingYear = withDefault('founding_year', defaultFacts.foundingYear);
export const serviceRadius = withDefault('service_radius_km', defaultFacts.radiusKm);
export const waysToPay = withDefault(
  'payment_methods',
  waysToPayOf(defaultFacts, english).join(', '),
);

export const address: Field = {
  ...inputFor('contact_info', 'address'),
  initial: (stored) => lines(asText(stored)).join('\n'),
};
