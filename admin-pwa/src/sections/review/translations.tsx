import { arabicColumn } from '@joinery/shared/content/content-types';
import { i18n } from '@joinery/shared/i18n/i18n';
import type {
  RecordToTranslate,
  TranslationGap,
  TranslationsLeft,
} from '@joinery/shared/review/check-translations';
import { Button, Group, Text } from '@mantine/core';
import { sumBy } from 'es-toolkit';
import { useId, useState, type ReactNode } from 'react';
import { useFacts, useRows, useStore } from '../../data/store/use-store.ts';
import { fieldLabel } from '../../editor/comparison/field-label.ts';
import { formAddress, openedFromList } from '../../editor/form-address.ts';
import { Disclosure } from '../../ui/disclosure.tsx';
import { InOrder } from '../../ui/in-order.tsx';
import { Link } from '../../ui/router.tsx';
import classes from './review.module.css';
import { SuggestButton } from './suggest.tsx';
import { saveChange, ToDoList } from './to-do.tsx';
import { ShowMore, useShown } from './use-shown.tsx';

const recordsAtFirst = 5;
const fieldsAtFirst = 10;

interface GapProps {
  gap: TranslationGap;
  recordName: string;
  /** The suggestion that is waiting for this field, whose card has the same id. */
  suggestionId: string | undefined;
  canSuggest: boolean;
  onOpen: () => void;
}

function Gap({ gap, recordName, suggestionId, canSuggest, onOpen }: GapProps): ReactNode {
  const { table, id, column, english, arabic, place, stillRight } = gap;
  const store = useStore();
  const linkId = useId();
  // The list is a moment behind the store, and a second tap must not queue the change again.
  const [confirmed, setConfirmed] = useState<TranslationGap>();
  return (
    <li>
      <Link id={linkId} to={formAddress(place)} state={openedFromList} onClick={onOpen}>
        <bdi>{fieldLabel(column, table)}</bdi>
        <span className={classes.words} dir="auto">
          {english || i18n.t('The English has been removed.')}
        </span>
        {arabic && (
          <span className={classes.words} lang="ar" dir="rtl">
            <InOrder text={arabic} />
          </span>
        )}
      </Link>
      <Group gap={4} justify="end">
        {suggestionId && (
          <Button
            variant="light"
            px="xs"
            aria-describedby={linkId}
            onClick={() => document.getElementById(suggestionId)?.focus()}
          >
            {i18n.t('Read the suggestion')}
          </Button>
        )}
        {canSuggest && english && !suggestionId && (
          <SuggestButton
            wanted={{ table, id, field: arabicColumn(column) }}
            variant="subtle"
            label={i18n.t('Suggest a translation')}
            describedBy={linkId}
          />
        )}
        {stillRight && (
          <Button
            variant="subtle"
            px="xs"
            aria-describedby={linkId}
            disabled={confirmed === gap}
            onClick={() => {
              setConfirmed(gap);
              saveChange(store, recordName, { kind: 'update', table, id, ...stillRight });
            }}
          >
            {i18n.t('Still right')}
          </Button>
        )}
      </Group>
    </li>
  );
}

type Offers = Pick<GapProps, 'canSuggest'> & { pending: Map<string, string> };

function RecordGaps({
  list,
  record: { id, name, gaps },
  canSuggest,
  pending,
}: Offers & { list: string; record: RecordToTranslate }): ReactNode {
  const fields = useShown(`${list} ${id}`, 0);
  const { shown, show, onOpen } = fields;
  return (
    <Disclosure
      title={i18n.t('{name}: {count, plural, one {# text} other {# texts}}', {
        name: `\u2068${name}\u2069`,
        count: gaps.length,
      })}
      open={shown > 0}
      onToggle={({ currentTarget: { open } }) =>
        open !== shown > 0 && show(open ? fieldsAtFirst : 0)
      }
    >
      {shown > 0 && (
        <div className={classes.list}>
          <ul>
            {gaps.slice(0, shown).map((gap) => (
              <Gap
                key={gap.id + gap.column}
                gap={gap}
                recordName={name}
                canSuggest={canSuggest}
                suggestionId={pending.get(gap.id + arabicColumn(gap.column))}
                onOpen={onOpen}
              />
            ))}
          </ul>
          <ShowMore of={gaps.length} {...fields} />
        </div>
      )}
    </Disclosure>
  );
}

function Records({
  title,
  note,
  records,
  ...offers
}: Offers & { title: string; note: string; records: RecordToTranslate[] }): ReactNode {
  const list = useShown(title, recordsAtFirst);
  if (records.length === 0) return null;
  return (
    <ToDoList title={title}>
      <Text size="sm" c="dimmed">
        {note}
      </Text>
      {records.slice(0, list.shown).map((record) => (
        <RecordGaps key={record.id} list={title} record={record} {...offers} />
      ))}
      <ShowMore of={records.length} {...list} />
    </ToDoList>
  );
}

/** While the Arabic edition is off, what is left stays folded under one quiet line. */
export function Translations({
  left: { outOfDate, untranslated },
  isPublished,
}: {
  left: TranslationsLeft;
  isPublished: boolean;
}): ReactNode {
  const { shown, show } = useShown('translations', 0);
  const suggestions = useRows('content_suggestions') ?? [];
  const offers = {
    canSuggest: useFacts()?.canSuggest === true,
    pending: new Map(
      suggestions.flatMap(({ id, status, subject_id, field }) =>
        status === 'pending' ? [[subject_id + field, id] as const] : [],
      ),
    ),
  };
  const count = sumBy([...outOfDate, ...untranslated], ({ gaps }) => gaps.length);
  if (count === 0) return null;
  const lists = (
    <>
      <Records
        title={i18n.t('Arabic that is out of date')}
        note={i18n.t('The English has changed since these were translated.')}
        records={outOfDate}
        {...offers}
      />
      <Records
        title={i18n.t('Untranslated')}
        note={i18n.t('The Arabic website shows these in English until they are translated.')}
        records={untranslated}
        {...offers}
      />
    </>
  );
  if (isPublished) return lists;
  return (
    <Disclosure
      data-quiet
      title={i18n.t(
        'The Arabic website is off. {count, plural, one {# text is} other {# texts are}} left to translate.',
        { count },
      )}
      open={shown > 0}
      onToggle={({ target, currentTarget }) =>
        target === currentTarget &&
        currentTarget.open !== shown > 0 &&
        show(Number(currentTarget.open))
      }
    >
      {lists}
    </Disclosure>
  );
}
