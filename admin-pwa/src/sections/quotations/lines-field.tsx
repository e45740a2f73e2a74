import { arrayMove } from '@dnd-kit/sortable';
import { i18n } from '@joinery/shared/i18n/i18n';
import { quotationLimits } from '@joinery/shared/sales/quotations/quotation';
import type { Currency } from '@joinery/shared/text/money';
import { Button, Group, Stack, Text } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { IconPlus } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useController, useFormContext } from 'react-hook-form';
import { useStore } from '../../data/store/use-store.ts';
import type { Field } from '../../editor/fields/field.ts';
import { MoveDialog } from '../../editor/move-dialog.tsx';
import { Sortable } from '../../editor/sortable.tsx';
import { useFieldUndo } from '../../editor/use-field-undo.ts';
import { showFailure } from '../../ui/show-failure.ts';
import { keepAsItem } from './item-lines.ts';
import { LineRow, type LineAction } from './line-row.tsx';
import { LineSources } from './line-sources.tsx';
import classes from './quotations.module.css';
import {
  asCurrency,
  blankLine,
  isBlank,
  readLine,
  tooManyLines,
  typedLines,
  type Part,
  type TypedLine,
} from './typed-lines.ts';

export interface LinesForm {
  lines: TypedLine[];
  currency: Currency;
}

function LinesInput(): ReactNode {
  const store = useStore();
  const form = useFormContext<LinesForm>();
  const { field, fieldState, formState } = useController<LinesForm, 'lines'>({ name: 'lines' });
  const { value: lines, onChange: setLines } = field;
  const offerUndo = useFieldUndo();
  const list = useRef<HTMLOListElement>(null);
  const [moving, setMoving] = useState<number>();
  const { submitCount } = formState;
  const indexOf = (key: unknown): number => lines.findIndex((line) => line.key === Number(key));

  useEffect(() => {
    if (submitCount > 0) list.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [submitCount]);

  const onType = useCallbackRef((key: number, part: Part, text: string) =>
    setLines(
      form.getValues('lines').map((line) => (line.key === key ? { ...line, [part]: text } : line)),
    ),
  );

  function remove(index: number, line: TypedLine): void {
    setLines(lines.toSpliced(index, 1));
    if (isBlank(line)) return;
    offerUndo(i18n.t('The line was removed'), () => {
      const { lines: now, currency } = form.getValues();
      setLines(now.toSpliced(index, 0, ...typedLines([line], currency)));
    });
  }

  function keep(line: TypedLine): void {
    const { stored } = readLine(line);
    const say = (message: string): string => notifications.show({ message });
    if (!stored) say(i18n.t('Give the line a description and a price first.'));
    else
      keepAsItem(store, stored).then(
        () => say(i18n.t('The line is now a saved item')),
        (error: unknown) => showFailure(i18n.t('Error saving'), error),
      );
  }

  const onAction = useCallbackRef((key: number, action: LineAction) => {
    const line = lines[indexOf(key)];
    if (!line) return;
    if (action === 'move') setMoving(indexOf(key));
    else if (action === 'keep') keep(line);
    else remove(indexOf(key), line);
  });

  /** The keyboard of a phone opens only for a focus that is given during the tap. */
  function addBlank(): void {
    flushSync(() => setLines([...lines, blankLine(form.getValues('currency'))]));
    list.current?.lastElementChild?.querySelector('textarea')?.focus();
  }

  function add(more: TypedLine[]): void {
    const added = more.map((line) => ({ ...line, key: Math.random() }));
    setLines([...lines.filter((line) => !isBlank(line)), ...added]);
  }

  const isFull = lines.length >= quotationLimits.lines;
  return (
    <Stack gap="xs" data-field="lines">
      <Sortable
        ids={lines.map(({ key }) => String(key))}
        onMove={(key, to) => setLines(arrayMove(lines, indexOf(key), indexOf(to)))}
      >
        <ol ref={list} className={classes.lines} aria-label={i18n.t('Lines')}>
          {lines.map(({ key, ...line }, index) => (
            <LineRow
              key={key}
              {...line}
              id={key}
              number={index + 1}
              isChecked={submitCount > 0}
              onType={onType}
              onAction={onAction}
            />
          ))}
        </ol>
      </Sortable>
      {fieldState.error && <Text className={classes.fault}>{fieldState.error.message}</Text>}
      {isFull && !fieldState.error && <Text size="sm">{tooManyLines}</Text>}
      <Group gap="xs" className={classes.buttons}>
        <Button
          leftSection={<IconPlus size={18} />}
          variant="light"
          disabled={isFull}
          onClick={addBlank}
        >
          {i18n.t('Add a line')}
        </Button>
        <LineSources lines={lines} onAdd={add} />
      </Group>
      {moving !== undefined && (
        <MoveDialog
          title={i18n.t('Line {number}', { number: moving + 1 })}
          place={moving + 1}
          total={lines.length}
          onMove={(place) => {
            setLines(arrayMove(lines, moving, place - 1));
            setMoving(undefined);
          }}
          onClose={() => setMoving(undefined)}
        />
      )}
    </Stack>
  );
}

export const linesField: Field = {
  columns: ['lines'],
  Input: LinesInput,
  initial(stored, row) {
    const currency = asCurrency(row['currency']);
    const lines = typedLines(stored, currency);
    return lines.length > 0 ? lines : [blankLine(currency, 0)];
  },
};
