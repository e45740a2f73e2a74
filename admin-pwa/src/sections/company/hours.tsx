import type { StoredObject } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import { dayName, hoursText, weekOf, type Weekday } from '@joinery/shared/site/company/hours';
import { backwardsSpan, nextDay } from '@joinery/shared/text/typed-hours';
import { Trans } from '@lingui/react';
import { Button, Group, Input, Switch, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { jsonFields } from '../../editor/fields/json.tsx';
import { useTextInput } from '../../editor/fields/use-text-input.ts';

const column = 'business_hours_json';
// oxlint-disable-next-line lingui/no-unlocalized-strings -- the stored word for a closed day
const closed = 'Closed';
const usualHours = '08:30-17:30';
const twoTimes = /^(\d\d:\d\d)?-(\d\d:\d\d)?$/;

function DayRow({ day }: { day: Weekday }): ReactNode {
  const { value, error, onChange } = useTextInput(`${column}.${day.toLowerCase()}`);
  const name = dayName(day, i18n);
  const isOpen = value !== '' && value.toLowerCase() !== closed.toLowerCase();
  const times = value.replace(nextDay, '');
  const [opens = '', closes = ''] = times.split('-');
  // Anything but two times, such as a split shift, is edited as free text.
  const [isWords, setIsWords] = useState(isOpen && !twoTimes.test(times));

  // A day that is switched off and on again has the hours that it had.
  const [lastHours, setLastHours] = useState(usualHours);

  function toggle(): void {
    if (isOpen) setLastHours(value);
    const isClosing = isOpen || isWords;
    setIsWords(!isClosing && !twoTimes.test(lastHours));
    onChange(isClosing ? closed : lastHours);
  }

  const opening = (
    <TextInput
      type="time"
      aria-label={i18n.t('{day} opens', { day: name })}
      value={opens}
      onChange={({ target }) => onChange(`${target.value}-${closes}`)}
    />
  );
  const closing = (
    <TextInput
      type="time"
      aria-label={i18n.t('{day} closes', { day: name })}
      error={error !== undefined}
      value={closes}
      onChange={({ target }) => onChange(`${opens}-${target.value}`)}
    />
  );
  return (
    <Group gap="xs" role="group" aria-label={name}>
      <Switch w={160} label={name} checked={isOpen || isWords} onChange={toggle} />
      {isWords && (
        <TextInput
          flex="1 1 14rem"
          aria-label={i18n.t('{day} hours', { day: name })}
          placeholder={i18n.t('8am-12pm, 4-8pm')}
          dir="auto"
          error={error !== undefined}
          maxLength={200}
          value={value}
          onChange={onChange}
        />
      )}
      {!isWords && !isOpen && (hoursText(value, i18n) || i18n.t('Not available'))}
      {!isWords && isOpen && (
        <Group gap="xs" wrap="nowrap">
          <Trans id="{opening} to {closing}" values={{ opening, closing }} />
        </Group>
      )}
      {!isWords && isOpen && (
        <Button variant="subtle" px="xs" onClick={() => setIsWords(true)}>
          {i18n.t('Type the hours')}
        </Button>
      )}
      {error && (
        <Group w="100%" gap="xs">
          <Input.Error w="100%" size="md" role="alert">
            {error}
          </Input.Error>
          {backwardsSpan(value) && (
            <Button variant="default" onClick={() => onChange(value + nextDay)}>
              {i18n.t('Yes, the next day')}
            </Button>
          )}
          {backwardsSpan(value) && !isWords && (
            <Button variant="default" onClick={() => onChange(`${closes}-${opens}`)}>
              {i18n.t('No, swap the times')}
            </Button>
          )}
        </Group>
      )}
    </Group>
  );
}

/** Gives every weekday a key, and keeps any other stored keys. */
function completeWeek(stored: StoredObject): StoredObject {
  const week = Object.fromEntries(
    weekOf(stored).map(({ day, text = '' }) => [day.toLowerCase(), text]),
  );
  const others = Object.entries(stored).filter(([key]) => !(key.trim().toLowerCase() in week));
  return { ...week, ...Object.fromEntries(others) };
}

export const businessHours = jsonFields(column, i18n.t('Business Hours'), {
  complete: completeWeek,
  Inputs: () => weekOf(undefined).map(({ day }) => <DayRow key={day} day={day} />),
});
