import { Fieldset, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Field } from './field.ts';
import { text, textarea } from './text.tsx';

const parts = [
  text('seo_title', 'SEO Title'),
  textarea('seo_description', 'SEO Description'),
  text('seo_keywords', 'SEO Keywords', { description: 'Separated by commas' }),
];

function SeoSection(): ReactNode {
  return (
    <Fieldset legend="SEO" variant="filled">
      <Stack>
        {parts.map(({ columns, Input }) => (
          <Input key={columns[0]} />
        ))}
      </Stack>
    </Fieldset>
  );
}

export const seo: Field<'seo_title' | 'seo_description' | 'seo_keywords'> = {
  columns: parts.flatMap((part) => part.columns),
  Input: SeoSection,
};
