import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import { readableAddress } from '@joinery/shared/routes/address';
import type { NamedPage } from '@joinery/shared/site/moving/named-pages';
import { NativeSelect, Stack, Text } from '@mantine/core';
import { useMemo, useState, type ReactNode, type Ref } from 'react';
import type { Forwarding } from './departure.ts';

const groups: Record<NamedPage['kind'], string> = {
  page: i18n.t('Pages'),
  product: i18n.t('Products'),
  service: i18n.t('Services'),
  project: i18n.t('Projects'),
  post: i18n.t('Blog posts'),
};

interface VisitorsQuestionProps {
  forwarding: Forwarding;
  /** The warning about redirects, given whether the visitors are sent on. */
  warning: (isForwarded: boolean) => string;
  /** The dialog's Delete button reads the choice from this. */
  ref: Ref<HTMLSelectElement>;
}

/** The part of a deletion's dialog that asks where the page's visitors should go. */
export function VisitorsQuestion({ forwarding, warning, ref }: VisitorsQuestionProps): ReactNode {
  const { path, choices, suggested, otherwise } = forwarding;
  const [to, setTo] = useState(suggested);
  const data = useMemo(() => {
    const byKind = Map.groupBy(choices, ({ kind }): string => kind);
    const isArabic = languageOf(i18n) === 'ar';
    const pages = Object.entries(groups).map(([kind, group]) => ({
      group,
      items: (byKind.get(kind) ?? []).map((page) => ({
        value: page.path,
        label: (isArabic && page.arabicName) || page.name,
      })),
    }));
    return [
      { value: '', label: i18n.t('Nowhere (page not found)') },
      ...pages.filter(({ items }) => items.length > 0),
    ];
  }, [choices]);
  const [from, end] = [readableAddress(path), to || otherwise];
  return (
    <Stack gap="xs" mt="md">
      <NativeSelect
        {...{ ref, data }}
        label={i18n.t('Where should its visitors go?')}
        value={to}
        onChange={({ target }) => setTo(target.value)}
      />
      <Text size="sm" aria-live="polite">
        {!to && otherwise && `${i18n.t('Another redirect covers its address.')} `}
        {end
          ? i18n.t('Links to {from} will lead to {to}.', { from, to: readableAddress(end) })
          : i18n.t('Links to {from} will show that the page was not found.', { from })}{' '}
        {warning(to !== '')}
      </Text>
    </Stack>
  );
}
