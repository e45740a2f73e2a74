import { i18n } from '@joinery/shared/i18n/i18n';
import { suggestedFields } from '@joinery/shared/review/suggestions';
import { shorten } from '@joinery/shared/text/stored-text';
import { Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';

export interface SearchLine {
  words: string;
  /** Says how long it is. */
  note: string;
}

interface SearchResultProps {
  label: string;
  path: string;
  title: SearchLine;
  description: SearchLine;
}

/** A page as a search engine would list it. */
export function SearchResult({ label, path, title, description }: SearchResultProps): ReactNode {
  return (
    <Stack component="figure" aria-label={label} gap="xs" m={0}>
      <Paper withBorder p="sm" style={{ overflowWrap: 'anywhere' }}>
        <Text size="xs" c="dimmed" dir="ltr">
          {backendSettings().siteUrl + path}
        </Text>
        <Text size="lg" c="var(--search-link)" lh={1.3} dir="auto">
          {shorten(title.words, suggestedFields.seo_title.limit)}
        </Text>
        <Text size="sm" dir="auto">
          {shorten(description.words, suggestedFields.seo_description.limit)}
        </Text>
      </Paper>
      <Text size="sm" c="dimmed">
        {i18n.t('Title: {note}', { note: title.note })}
      </Text>
      <Text size="sm" c="dimmed">
        {i18n.t('Description: {note}', { note: description.note })}
      </Text>
    </Stack>
  );
}
