// A table's form, made from its definition.
import {
  bucketOf,
  columnsOf,
  typeOf,
  type Column,
  type TableName,
} from '@joinery/shared/content/content-types';
import { links } from '@joinery/shared/content/links';
import { recordName } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useRows } from '../../data/store/use-store.ts';
import { pdf } from '../pdfs/pdf-field.tsx';
import { choice, type ChoiceOptions, type Option } from './choice.tsx';
import { wordsFor, type Field } from './field.ts';
import { group } from './group.tsx';
import { asJsonText, JsonText } from './json.tsx';
import { moment } from './moment.tsx';
import { money } from './money.tsx';
import { photo } from './photo.tsx';
import { richText } from './rich-text.tsx';
import { slug } from './slug.tsx';
import { linkOptions, text, textarea } from './text.tsx';

function columnNamed(table: TableName, name: string): Column {
  const field = typeOf(table).fields[name];
  if (!field) throw new TypeError(`${table} has no field ${name}`);
  return { ...field, column: name };
}

/** A select with a section's own options. Its label and hint come from the definition. */
export function choiceFor(table: TableName, name: string, options: ChoiceOptions): Field {
  const { label, ...words } = wordsFor(columnNamed(table, name));
  return choice(name, label, { ...words, ...options });
}

function linkInput(table: TableName, name: string): Field {
  const to = links[table].find(({ column }) => column === name)?.to ?? table;
  function useOptions(): Option[] | undefined {
    return useRows(to)
      ?.map((row) => ({ value: row.id, label: recordName(to, row) }))
      .toSorted((first, second) => first.label.localeCompare(second.label));
  }
  return choiceFor(table, name, { useOptions, none: i18n.t('None') });
}

export function switchField(column: string, label: string, description: string | undefined): Field {
  function Input(): ReactNode {
    const { value, ...input } = useController<Record<string, boolean>>({ name: column }).field;
    return <Switch label={label} description={description} checked={value} {...input} />;
  }
  return { columns: [column], Input, initial: (stored) => stored === true };
}

/** The input that a field gets unless its section gives it another. */
export function inputFor(table: TableName, name: string): Field {
  const field = columnNamed(table, name);
  const { label, ...words } = wordsFor(field);
  switch (field.kind) {
    case 'text':
    case 'id':
      return text(name, label, words);
    case 'lines':
    case 'map':
      return textarea(name, label, words);
    case 'richText':
      return richText(name, label, bucketOf(table));
    case 'url':
      return text(name, label, { ...words, ...linkOptions });
    case 'phone':
      return text(name, label, { ...words, type: 'tel', placeholder: field.placeholder });
    case 'email':
      return text(name, label, { ...words, type: 'email' });
    case 'date':
      return text(name, label, { ...words, type: 'date' });
    case 'moment':
      return moment(name, label, words.description);
    case 'number':
      // An input of type `number` would drop Arabic digits.
      return text(name, label, { ...words, inputMode: 'numeric' });
    case 'money':
      return money(name, label, words.description);
    case 'switch':
      return {
        ...switchField(name, label, words.description),
        initial: (stored) => (stored ?? field.startsOn) === true,
      };
    case 'slug': {
      const { address } = typeOf(table);
      const path = field.prefix ?? address?.prefix ?? '/';
      return slug(name, label, { from: field.from, path, required: words.required && !address });
    }
    case 'picture': {
      const altLabel = field.alt && wordsFor(columnNamed(table, field.alt)).label;
      return photo(name, label, {
        alt: field.alt,
        altLabel,
        description: words.description,
        bucket: bucketOf(table),
        required: words.required,
      });
    }
    case 'pdf':
      return pdf(name, label, { title: typeOf(table).title, required: words.required });
    case 'link':
      return linkInput(table, name);
    case 'choice':
      return choiceFor(table, name, {
        useOptions: () => (field.values ?? []).map((value) => ({ value, label: value })),
      });
    case 'json':
      return {
        columns: [name],
        initial: asJsonText,
        Input: () => <JsonText name={name} label={label} />,
      };
  }
}

/**
 * An input for each labelled field, in the definition's order. A field in `own` replaces the
 * inputs of the columns that it edits. If it edits no column, it goes before the next in `own`.
 */
export function formFields(table: TableName, own: Field[] = []): Field[] {
  const labelled = columnsOf(table).filter(({ label }) => label);
  const waiting = [...own];
  const fields: Field[] = [];
  for (const { column, group: heading } of labelled) {
    const edits = ({ columns }: Field): boolean => columns.includes(column);
    if (fields.some(edits)) continue;
    if (waiting.some(edits)) fields.push(...waiting.splice(0, waiting.findIndex(edits) + 1));
    else if (heading) {
      const members = labelled.filter((other) => other.group === heading);
      fields.push(
        group(
          i18n.t(heading),
          members.map((member) => inputFor(table, member.column)),
        ),
      );
    } else fields.push(inputFor(table, column));
  }
  return fields;
}
