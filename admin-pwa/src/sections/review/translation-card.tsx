import { typeOf } from '@joinery/shared/content/content-types';
import { ownerOf } from '@joinery/shared/content/links';
import { recordName } from '@joinery/shared/content/record-name';
import { isEmptyTranslation, wordsIn } from '@joinery/shared/content/translation';
import { plainLines } from '@joinery/shared/html/safe-html';
import { attributeValues } from '@joinery/shared/html/tags';
import { directionOf, i18n, type Language } from '@joinery/shared/i18n/i18n';
import type { Suggestion } from '@joinery/shared/review/suggestions';
import {
  acceptedValues,
  asSuggested,
  englishDigest,
  englishOf,
  wordsSuggested,
  type Translatable,
  type Words,
} from '@joinery/shared/review/translation-suggestions';
import { Alert, Input, SimpleGrid, Skeleton, Text, Textarea } from '@mantine/core';
import { sortBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { fieldLabel } from '../../editor/comparison/field-label.ts';
import { markupTheEditorLacks } from '../../editor/rich-text/lacking-markup.ts';
import { InOrder } from '../../ui/in-order.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import classes from './review.module.css';
import { SuggestionFrame, useEdited } from './suggestion-frame.tsx';

const VisualEditor = lazyPart(
  async () => (await import('../../editor/rich-text/visual-editor.tsx')).VisualEditor,
  () => <Skeleton h={220} />,
);

/** A list's items in their order, and in each the heading or question before its text. */
function inReadingOrder(words: Words): [name: string, text: string][] {
  return sortBy(Object.entries(words), [
    ([name]) => Number(/\d+/.exec(name) ?? 0),
    ([name]) => (/\.(headline|question|title)$/.test(name) ? 0 : 1),
  ]);
}

interface SideProps {
  heading: string;
  language: Language;
  words: Words;
  isRich: boolean;
}

function Side({ heading, language, words, isRich }: SideProps): ReactNode {
  const lines = inReadingOrder(words).flatMap(([, text]) =>
    isRich ? [...plainLines(text), ...attributeValues(text, 'img', 'alt')] : text,
  );
  return (
    <div role="group" aria-label={heading}>
      <Text size="sm" c="dimmed">
        {heading}
      </Text>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls when long */}
      <div className={classes.side} lang={language} dir={directionOf(language)} tabIndex={0}>
        <InOrder text={lines.join('\n')} />
      </div>
    </div>
  );
}

interface EditorProps {
  target: Translatable;
  words: Words;
  onChange: (words: Words) => void;
}

function Editor({ target: { table, field }, words, onChange }: EditorProps): ReactNode {
  const label = i18n.t('Your version');
  const { bucket = 'pages' } = typeOf(table);
  const text = words[field.column] ?? '';
  const [isVisual] = useState(field.kind === 'richText' && markupTheEditorLacks(text).length === 0);
  if (isVisual)
    return (
      <VisualEditor
        label={label}
        bucket={bucket}
        initialHtml={text}
        isArabic
        passage={null}
        onChange={(html) => onChange({ [field.column]: html })}
      />
    );
  return inReadingOrder(words).map(([name, value]) => (
    <Textarea
      key={name}
      label={name === field.column ? label : fieldLabel(name.slice(name.lastIndexOf('.') + 1))}
      autosize
      lang="ar"
      dir="rtl"
      value={value}
      onChange={({ target }) => {
        const typed = field.kind === 'text' ? target.value.replaceAll('\n', ' ') : target.value;
        onChange({ ...words, [name]: typed });
      }}
    />
  ));
}

export function TranslationCard({
  suggestion,
  target,
}: {
  suggestion: Suggestion;
  target: Translatable;
}): ReactNode {
  const { table, field } = target;
  const { subject_id: id, suggested_text: suggested, source_digest: source } = suggestion;
  const row = useRows(table)?.find((one) => one.id === id);
  const owner = row && ownerOf(table, row);
  const ownerRow = useRows(owner?.table ?? table)?.find((one) => one.id === owner?.id);
  const [edited, edit] = useEdited(suggestion);
  if (!row) return null;

  const text = edited ?? suggested;
  const words = wordsSuggested(target, text);
  const values = acceptedValues(target, row, words, source);
  const label = fieldLabel(field.column, table);
  const isTooLong = text.length > field.max;
  const isValid = !isTooLong && !isEmptyTranslation(words);
  const stored: Record<string, unknown> = row;
  const present = wordsIn(table, field.column, stored[field.arabic]);
  const isRich = field.kind === 'richText';
  return (
    <SuggestionFrame
      suggestion={suggestion}
      name={owner && ownerRow ? recordName(owner.table, ownerRow) : recordName(table, row)}
      write={isValid ? { kind: 'update', table, id, base: row, values } : undefined}
      onEdit={edited === undefined ? () => edit(suggested) : undefined}
    >
      {englishDigest(target, row) !== source && (
        <Alert color="yellow">
          {i18n.t(
            'The English has changed since this was translated. If you accept it, it is listed as out of date.',
          )}
        </Alert>
      )}
      <Text fw={600}>{label}</Text>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Side
          heading={i18n.t('English')}
          language="en"
          words={englishOf(target, row)}
          isRich={isRich}
        />
        <Side
          heading={i18n.t('Suggested')}
          language="ar"
          words={wordsSuggested(target, suggested)}
          isRich={isRich}
        />
        {!isEmptyTranslation(present) && (
          <Side
            heading={i18n.t('The Arabic that it replaces')}
            language="ar"
            words={present}
            isRich={isRich}
          />
        )}
      </SimpleGrid>
      {edited !== undefined && (
        <Editor
          target={target}
          words={words}
          onChange={(typed) => edit(asSuggested(target, typed))}
        />
      )}
      {isTooLong && (
        <Input.Error size="md" role="alert">
          {i18n.t('{label} can be at most {limit, number} characters.', {
            label,
            limit: field.max,
          })}
        </Input.Error>
      )}
    </SuggestionFrame>
  );
}
