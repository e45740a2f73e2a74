// A page's questions. A translation is at the same place in `faq_ar`, so the two lists move together.
import type { Fields } from '@joinery/shared/content/rows';
import { asObjects, storedJson } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import { pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { arabicLabel } from '../../editor/comparison/field-label.ts';
import { asText, type Field } from '../../editor/fields/field.ts';
import { fold } from '../../editor/fields/group.tsx';
import { LineInput, LinesInput } from '../../editor/fields/text.tsx';
import { OutOfDate } from '../../editor/translation/out-of-date.tsx';
import { useLanguages } from '../../editor/translation/use-languages.ts';
import { useFieldUndo } from '../../editor/use-field-undo.ts';
import { WithArabicCopy } from './arabic-copy.tsx';

const heading = i18n.t('Questions and answers (FAQ)');
const blank = { question: '', answer: '' };

function Question({ list, index }: { list: 'faq' | 'faq_ar'; index: number }): ReactNode {
  const number = index + 1;
  const worded = list === 'faq' ? String : arabicLabel;
  return (
    <>
      <LineInput
        name={`${list}.${index}.question`}
        label={worded(i18n.t('Question {number}', { number }))}
      />
      <LinesInput
        name={`${list}.${index}.answer`}
        label={worded(i18n.t('Answer {number}', { number }))}
      />
    </>
  );
}

function QuestionsInput(): ReactNode {
  const { fields, append, insert, remove, swap } = useFieldArray({ name: 'faq' });
  const arabic = useFieldArray({ name: 'faq_ar' });
  const { shown } = useLanguages();
  const form = useFormContext<Fields>();
  const offerUndo = useFieldUndo();

  function removeQuestion(index: number): void {
    const entry = { ...asObjects(form.getValues('faq'))[index] };
    const translation = { ...asObjects(form.getValues('faq_ar'))[index] };
    remove(index);
    arabic.remove(index);
    offerUndo(i18n.t('The question was removed'), () => {
      insert(index, entry, { shouldFocus: false });
      arabic.insert(index, translation, { shouldFocus: false });
    });
  }

  function moveUp(index: number): void {
    swap(index, index - 1);
    arabic.swap(index, index - 1);
  }

  function add(): void {
    arabic.insert(fields.length, blank, { shouldFocus: false });
    append(blank);
  }

  return (
    <WithArabicCopy>
      {fields.map(({ id }, index) => (
        <Stack key={id} gap="xs">
          <Question list="faq" index={index} />
          <Group gap="xs" justify="end">
            {index > 0 && (
              <Button
                variant="subtle"
                aria-label={i18n.t('Move up question {number}', { number: index + 1 })}
                onClick={() => moveUp(index)}
              >
                {i18n.t('Move up')}
              </Button>
            )}
            <Button
              variant="subtle"
              aria-label={i18n.t('Remove question {number}', { number: index + 1 })}
              onClick={() => removeQuestion(index)}
            >
              {i18n.t('Remove')}
            </Button>
          </Group>
        </Stack>
      ))}
      {/* An import may have given the Arabic list questions of its own. */}
      {shown !== 'english' &&
        arabic.fields.map(
          ({ id }, index) =>
            index >= fields.length && <Question key={id} list="faq_ar" index={index} />,
        )}
      <OutOfDate name="faq" label={heading} />
      <Button variant="default" disabled={fields.length >= 50} onClick={add}>
        {i18n.t('Add a question')}
      </Button>
    </WithArabicCopy>
  );
}

function entriesIn(list: unknown): (typeof blank)[] {
  return asObjects(list).map((item) => ({
    question: asText(item['question']),
    answer: asText(item['answer']),
  }));
}

const questionList: Field = {
  columns: ['faq', 'faq_ar'],
  Input: QuestionsInput,
  initial(stored, row, column) {
    const english = entriesIn(
      storedJson(row['faq'] ?? null) ?? pageNamed(asText(row['page_name']))?.faq,
    );
    if (column === 'faq') return english;
    const arabic = entriesIn(storedJson(stored));
    return [...arabic, ...english.slice(arabic.length).map(() => ({ ...blank }))];
  },
};

export const questions = fold(heading, [questionList]);
