// Says that a stored translation is of other English than the form now holds.
import type { Fields } from '@joinery/shared/content/rows';
import { asObject } from '@joinery/shared/content/stored-json';
import { isEmptyTranslation, translationState } from '@joinery/shared/content/translation';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { get, useController, useWatch } from 'react-hook-form';
import type { SeenRow } from '../../data/store/deletion.ts';
import { isSameValue } from '../../data/store/same-value.ts';
import { useDraft } from '../use-draft.ts';
import { arabicName } from './names.ts';
import { confirmationKey, confirmations } from './saved-translations.ts';
import classes from './translation.module.css';
import { useLanguages } from './use-languages.ts';

interface NoteProps {
  label: string;
  /** The row that holds the translation, as it was when the form opened. */
  row: SeenRow;
  /** The English column. */
  column: string;
  isEnglishChanged: boolean;
}

/** For a translation that has not been touched in this form. */
export function OutOfDateNote({ label, row, column, isEnglishChanged }: NoteProps): ReactNode {
  const { table, id, base } = row;
  const { field } = useController<Fields>({ name: confirmations });
  const wasOutOfDate = useMemo(
    () => translationState(table, base, column) === 'out-of-date',
    [table, base, column],
  );
  if (isEmptyTranslation(base[arabicName(column)]) || !(wasOutOfDate || isEnglishChanged))
    return null;

  const [confirmed, key] = [asObject(field.value), confirmationKey(id, column)];
  return (
    <Group
      className={classes.note}
      role="group"
      aria-label={i18n.t('Translation of {label}', { label })}
      gap="xs"
    >
      <Text size="sm" flex="1 1 8rem" aria-live="polite">
        {key in confirmed
          ? i18n.t('Marked as still right. Save to keep that.')
          : i18n.t('Out of date: the English has changed.')}
      </Text>
      <Button
        variant={key in confirmed ? 'light' : 'default'}
        px="sm"
        aria-pressed={key in confirmed}
        onClick={() => field.onChange({ ...confirmed, [key]: true })}
      >
        {i18n.t('Still right')}
      </Button>
    </Group>
  );
}

interface OutOfDateProps extends Partial<Pick<NoteProps, 'row' | 'column'>> {
  /** The English value's name in the form. It is a column, unless `row` and `column` say where it is. */
  name: string;
  label: string;
}

export function OutOfDate({ name, label, row, column = name }: OutOfDateProps): ReactNode {
  const { description, untouched, shown } = useLanguages();
  const draft = useDraft();
  const twin = arabicName(name);
  const [english, arabic]: unknown[] = useWatch({ name: [name, twin] });
  if (shown === 'english' || isEmptyTranslation(arabic)) return null;
  if (!isSameValue(arabic, get(untouched, twin))) return null;
  const second = description.secondRowIn?.(draft.preset);
  return (
    <OutOfDateNote
      label={label}
      row={row ?? (second?.base[twin] ? second : draft)}
      column={column}
      isEnglishChanged={!isSameValue(english, get(untouched, name))}
    />
  );
}
