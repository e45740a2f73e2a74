// The draft switch, with the time at which the draft goes live by itself.
import { hasColumn, type TableName } from '@joinery/shared/content/content-types';
import { draft } from '@joinery/shared/content/common-fields';
import type { Fields } from '@joinery/shared/content/rows';
import { scheduled } from '@joinery/shared/content/scheduled';
import { i18n } from '@joinery/shared/i18n/i18n';
import { dateInBahrain, fromBahrain } from '@joinery/shared/text/dates';
import { Alert, Button, Group, Stack, Switch, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { serverNow } from '../../data/store/server-time.ts';
import { useNow } from '../../data/store/use-now.ts';
import { formatDate } from '../../ui/formats.ts';
import { asText, wordsFor, type Field } from './field.ts';
import { asTypedMoment, MomentInput } from './moment.tsx';

const offeredTime = '09:00';

/** A date is only printed on a post, so one in the future is probably meant as a schedule. */
function ScheduleOffer(): ReactNode {
  const form = useFormContext<Fields>();
  const [typedDate, time, isDraft] = useWatch({ name: ['date', 'publish_at', 'is_draft'] });
  const [date, today] = [asText(typedDate), dateInBahrain(serverNow()) ?? ''];
  if (date <= today || asText(time).startsWith(date)) return null;

  function schedule(): void {
    form.setValue<string>('is_draft', true);
    form.setValue<string>('publish_at', `${date}T${offeredTime}`, { shouldValidate: true });
  }
  return (
    <Alert color="yellow" role="note">
      <Text>
        {isDraft
          ? i18n.t('This is dated {date}. Should it go live on that day?', {
              date: formatDate(date),
            })
          : i18n.t('This is dated {date}, but goes live as soon as you save it.', {
              date: formatDate(date),
            })}
      </Text>
      <Group gap="xs" mt="xs">
        <Button variant="default" onClick={schedule}>
          {i18n.t('Schedule it for that day')}
        </Button>
        <Button variant="default" onClick={() => form.setValue<string>('date', today)}>
          {i18n.t('Use today’s date')}
        </Button>
      </Group>
    </Alert>
  );
}

function outcomeOf(typed: string, isDated: boolean, now: number): string | undefined {
  const moment = fromBahrain(typed);
  if (moment === undefined) return undefined;
  if (Date.parse(moment) <= now)
    return i18n.t(
      'That time has passed. Saving puts it on the website, if it is not there already.',
    );
  return isDated
    ? i18n.t('It is off the website until then, and will be dated {date}.', {
        date: formatDate(typed.slice(0, 10)),
      })
    : i18n.t('It is off the website until then.');
}

/** Only a draft has a time: choosing one makes a draft, and switching the draft off clears it. */
export function publishing(table: TableName): Field {
  const isDated = hasColumn(table, 'date');
  const [switchWords, timeWords] = [wordsFor(draft.is_draft), wordsFor(scheduled.publish_at)];

  function Input(): ReactNode {
    const form = useFormContext<Fields>();
    const { value, ...input } = useController<Record<string, boolean>>({ name: 'is_draft' }).field;
    const outcome = outcomeOf(asText(useWatch({ name: 'publish_at' })), isDated, useNow());
    return (
      <Stack gap="xs">
        {isDated && <ScheduleOffer />}
        <Switch
          label={switchWords.label}
          description={switchWords.description}
          checked={value}
          {...input}
          onChange={({ target: { checked } }) => {
            input.onChange(checked);
            if (!checked) form.setValue<string>('publish_at', '', { shouldValidate: true });
          }}
        />
        <MomentInput
          name="publish_at"
          label={timeWords.label}
          description={timeWords.description}
          onTyped={(typed) => typed !== '' && input.onChange(true)}
        />
        <Text size="sm" aria-live="polite">
          {outcome}
        </Text>
      </Stack>
    );
  }
  return {
    columns: ['is_draft', 'publish_at'],
    Input,
    initial: (stored, _row, column) =>
      column === 'is_draft' ? stored === true : asTypedMoment(stored),
  };
}
