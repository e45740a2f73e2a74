import { arabicColumn, columnsOf, type TableName } from '@joinery/shared/content/content-types';
import { partOf } from '@joinery/shared/content/links';
import { inSentence, recordKinds } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Clearing, Kept, Removal } from '@joinery/shared/sample/removal';
import { Text, Title } from '@mantine/core';
import { uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { formatList } from '../../ui/formats.ts';
import { nameOf } from './name-of.ts';
import classes from './sample.module.css';

const headings: Partial<Record<TableName, (count: number) => string>> = {
  product_categories: (count) =>
    i18n.t('{count, plural, one {# product, with its} other {# products, with their}} pictures', {
      count,
    }),
  maintenance_categories: (count) =>
    i18n.t('{count, plural, one {# maintenance service} other {# maintenance services}}', {
      count,
    }),
  blogs: (count) => i18n.t('{count, plural, one {# post} other {# posts}}', { count }),
  projects: (count) =>
    i18n.t('{count, plural, one {# example project} other {# example projects}}', { count }),
  page_gallery: (count) =>
    i18n.t('{count, plural, one {# drawing} other {# drawings}} in the galleries of pages', {
      count,
    }),
  about_team: (count) =>
    i18n.t('{count, plural, one {# team member} other {# team members}}', { count }),
  home_services: (count) =>
    i18n.t('{count, plural, one {# service card} other {# service cards}} on the home page', {
      count,
    }),
};

function whyKept({ reason, by, row }: Kept): string {
  if (reason === 'unfinished')
    return i18n.t('There is unfinished work on it, such as a half-written form.');
  if (reason === 'linked')
    return i18n.t('This links to it: {name} ({kind})', {
      name: nameOf(by),
      kind: recordKinds[by.table],
    });
  if (by.row === row) return i18n.t('You have changed it.');
  if (by.table === 'menu_items') return i18n.t('You have changed it in a menu.');
  if (partOf(by.table) === 'gallery') return i18n.t('You have added or changed a photo.');
  if (partOf(by.table) === 'subject') return i18n.t('You have changed what it shows.');
  return partOf(by.table) === 'home'
    ? i18n.t('You have put it on the home page, or changed it there.')
    : i18n.t('You have changed its description or details.');
}

type Line = [heading: string, text: string];

function clearedLines(clearing: Clearing[]): Line[] {
  const pagesWith = (column: string): string[] =>
    clearing.filter(({ cells }) => cells.some((cell) => cell.column === column)).map(nameOf);
  const facts = clearing.flatMap(({ table, cells }) =>
    columnsOf(table).flatMap(({ column, label, name = label }) =>
      table !== 'pages' && name && cells.some((cell) => cell.column === column)
        ? inSentence(name)
        : [],
    ),
  );
  // The owner has replaced the English of these, so no other line names them.
  const strandedArabic = clearing.flatMap((one) => {
    const isCleared = (column: string): boolean => one.cells.some((cell) => cell.column === column);
    return columnsOf(one.table)
      .filter(({ column }) => isCleared(arabicColumn(column)) && !isCleared(column))
      .map(({ label, name = label }) =>
        one.table !== 'pages' && name ? inSentence(name) : nameOf(one),
      );
  });
  const lines: [string, string[]][] = [
    [i18n.t('The drawing at the top of these pages'), pagesWith('hero')],
    [i18n.t('The questions and answers on these pages'), pagesWith('faq')],
    [i18n.t('The made-up business details'), facts],
    [i18n.t('The sample’s Arabic, where you have changed the English'), uniq(strandedArabic)],
  ];
  return lines.flatMap(([heading, names]): Line[] =>
    names.length > 0 ? [[heading, formatList(names, 'unit')]] : [],
  );
}

function Lines({ title, lines }: { title: string; lines: [key: string, ...Line][] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <section aria-label={title}>
      <Title order={3} size="h4" mb="xs">
        {title}
      </Title>
      <ul className={classes.lines}>
        {lines.map(([key, heading, text]) => (
          <li key={key}>
            <Text fw={600}>
              <bdi>{heading}</bdi>
            </Text>
            <Text size="sm" c="dimmed">
              {text}
            </Text>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function RemovalPreview({ going, clearing, kept }: Removal): ReactNode {
  const removed = [...Map.groupBy(going, ({ table }) => table)]
    .toSorted(([, first], [, second]) => second.length - first.length)
    .map(([table, families]): Line => [
      headings[table]?.(families.length) ?? recordKinds[table],
      formatList(families.map(nameOf).toSorted(), 'unit'),
    ]);
  return (
    <>
      <Lines
        title={i18n.t('What will go')}
        lines={[...removed, ...clearedLines(clearing)].map((line) => [line[0], ...line])}
      />
      <Lines
        title={i18n.t('What stays')}
        lines={kept.map((one) => [String(one.row['id']), nameOf(one), whyKept(one)])}
      />
    </>
  );
}
