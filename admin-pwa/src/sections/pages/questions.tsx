// A page's questions. In the form a translation is at its question's place, so the two move together.
import type { Fields } from '@joinery/shared/content/rows';
import { asObjects } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { arabicLabel } from '../../editor/comparison/field-label.ts';
import type { Field } from '../../editor/fields/field.ts';
import { fold } from '../../editor/fields/group.tsx';
import { LineInput, LinesInput } from '../../editor/fields/text.tsx';
import { OutOfDate } from '../../editor/translation/out-of-date.tsx';
import { questionLists } from '../../editor/translation/question-lists.ts';
import { useLanguages } from '../../editor/translation/use-languages.ts';
import { useFieldUndo } from '../../editor/use-field-undo.ts';
import { WithArabicCopy } from './arabic-copy.tsx';

const heading = i18n.t('Questions and answers (FAQ)');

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

  function removeArabic(index: number): void {
    const entry = { ...asObjects(form.getValues('faq_ar'))[index] };
    arabic.remove(index);
    offerUndo(i18n.t('The question was removed'), () =>
      arabic.append(entry, { shouldFocus: false }),
    );
  }

  function add(): void {
    const blank = { question: '', answer: '', key: Math.random() };
    arabic.insert(fields.length, { ...blank }, { shouldFocus: false });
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
      {shown !== 'english' &&
        arabic.fields.map(
          ({ id }, index) =>
            index >= fields.length && (
              <Stack key={id} gap="xs">
                <Question list="faq_ar" index={index} />
                <Group gap="xs" justify="end">
                  <Text size="sm" flex="1 1 8rem">
                    {form.getValues(`faq_ar.${index}.key`) === null
                      ? i18n.t('Only the Arabic site has this question.')
                      : i18n.t('Its English was removed, so the site does not show this question.')}
                  </Text>
                  <Button
                    variant="subtle"
                    aria-label={i18n.t('Remove question {number}', { number: index + 1 })}
                    onClick={() => removeArabic(index)}
                  >
                    {i18n.t('Remove')}
                  </Button>
                </Group>
              </Stack>
            ),
        )}
      <OutOfDate name="faq" label={heading} />
      <Button variant="default" disabled={fields.length >= 50} onClick={add}>
        {i18n.t('Add a question')}
      </Button>
    </WithArabicCopy>
  );
}

const questionList: Field = {
  columns: ['faq', 'faq_ar'],
  Input: QuestionsInput,
  initial: (_stored, row, column) => questionLists(row)[column === 'faq' ? 'faq' : 'faq_ar'],
};

export const questions = fold(heading, [questionList]);
