import type { Fields } from '@joinery/shared/content/rows';
import { asObject } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import { closedText, dayName, weekdays, type Weekday } from '@joinery/shared/site/company/hours';
import { editableSpans, spansText } from '@joinery/shared/text/day-hours';
import { backwardsSpan, isBackwards, nextDay, type Span } from '@joinery/shared/text/typed-hours';
import {
  ActionIcon,
  Button,
  Group,
  Input,
  Menu,
  Stack,
  Switch,
  Text,
  TextInput,
} from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { DaySpans } from '../../editor/fields/day-spans.tsx';
import { asText } from '../../editor/fields/field.ts';
import { useTextInput } from '../../editor/fields/use-text-input.ts';
import { useFieldUndo } from '../../editor/use-field-undo.ts';
import classes from './company.module.css';

export const hoursColumn = 'business_hours_json';
const usualHours = '08:30-17:30';

function isOpenOn(hours: string): boolean {
  return hours !== '' && hours.toLowerCase() !== closedText.toLowerCase();
}

function forwards(span: Span): Span {
  return isBackwards(span) ? { opens: span.closes, closes: span.opens } : span;
}

/** Copies a day's hours to other days, and holds any other choices for it. */
function DayMenu({ day, children }: { day: Weekday; children: ReactNode }): ReactNode {
  const form = useFormContext<Fields>();
  const offerUndo = useFieldUndo();
  const name = dayName(day, i18n);

  function setWeek(hours: Fields): void {
    const shouldValidate = form.formState.isSubmitted;
    for (const [key, text] of Object.entries(hours))
      form.setValue<string>(`${hoursColumn}.${key}`, text, { shouldValidate });
  }
  function copyTo(isWanted: (other: Weekday, hours: string) => boolean): void {
    const week = asObject(form.getValues(hoursColumn));
    const keys = weekdays
      .filter((other) => other !== day && isWanted(other, asText(week[other.toLowerCase()])))
      .map((other) => other.toLowerCase());
    setWeek(Object.fromEntries(keys.map((key) => [key, week[day.toLowerCase()]])));
    offerUndo(i18n.t('{day}’s hours were copied', { day: name }), () =>
      setWeek(Object.fromEntries(keys.map((key) => [key, week[key]]))),
    );
  }
  return (
    <Menu
      position="bottom-end"
      withinPortal={false}
      withInitialFocusPlaceholder={false}
      shadow="md"
      styles={{ item: { minHeight: 44, fontSize: 'inherit' } }}
    >
      <Menu.Target>
        <ActionIcon
          className={classes.dayMenu}
          variant="subtle"
          color="gray"
          aria-label={i18n.t('Copy or type {day}’s hours', { day: name })}
        >
          <IconDots aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => copyTo((_other, hours) => isOpenOn(hours))}>
          {i18n.t('Copy to every open day')}
        </Menu.Item>
        {weekdays
          .filter((other) => other !== day)
          .map((target) => (
            <Menu.Item key={target} onClick={() => copyTo((other) => other === target)}>
              {i18n.t('Copy to {day}', { day: dayName(target, i18n) })}
            </Menu.Item>
          ))}
        <Menu.Divider />
        {children}
      </Menu.Dropdown>
    </Menu>
  );
}

export function DayRow({ day }: { day: Weekday }): ReactNode {
  const { value, error, ref, onChange } = useTextInput(`${hoursColumn}.${day.toLowerCase()}`);
  const name = dayName(day, i18n);
  // The text input stays while it is typed in, even if its words could be shown as times.
  const [isTyping, setIsTyping] = useState(false);
  const isOpen = isTyping || isOpenOn(value);
  const spans = isTyping ? undefined : editableSpans(value);
  // A day that is switched off and on again has the hours that it had.
  const [lastHours, setLastHours] = useState(usualHours);

  function toggle(): void {
    if (isOpenOn(value)) setLastHours(value);
    setIsTyping(false);
    onChange(isOpen ? closedText : lastHours);
  }
  function showTimes(): void {
    setIsTyping(false);
    if (!editableSpans(value)) onChange(usualHours);
  }

  return (
    <div className={classes.day} role="group" aria-label={name}>
      <Switch label={name} checked={isOpen} onChange={toggle} />
      <Stack className={classes.hours} gap={6}>
        {!isOpen && (
          <Text c="dimmed" className={classes.closed}>
            {value === '' ? i18n.t('Not available') : i18n.t('Closed')}
          </Text>
        )}
        {spans && (
          <DaySpans
            day={name}
            spans={spans}
            isFaulty={error !== undefined}
            inputRef={ref}
            onChange={(next) => onChange(spansText(next))}
          />
        )}
        {spans && value.endsWith(nextDay) && <Text size="sm">{i18n.t('Closes the next day')}</Text>}
        {isOpen && !spans && (
          <TextInput
            ref={ref}
            aria-label={i18n.t('{day} hours', { day: name })}
            placeholder={i18n.t('By appointment')}
            dir="auto"
            error={error !== undefined}
            maxLength={200}
            value={value}
            onChange={(event) => {
              setIsTyping(true);
              onChange(event);
            }}
          />
        )}
      </Stack>
      <DayMenu day={day}>
        {isOpen && !spans ? (
          <Menu.Item onClick={showTimes}>{i18n.t('Choose times instead')}</Menu.Item>
        ) : (
          <Menu.Item onClick={() => setIsTyping(true)}>{i18n.t('Type the hours')}</Menu.Item>
        )}
      </DayMenu>
      {error && (
        <Group className={classes.dayFault} gap="xs">
          <Input.Error w="100%" size="md" role="alert">
            {error}
          </Input.Error>
          {backwardsSpan(value) && (
            <Button variant="default" onClick={() => onChange(value + nextDay)}>
              {i18n.t('Yes, the next day')}
            </Button>
          )}
          {backwardsSpan(value) && spans && (
            <Button variant="default" onClick={() => onChange(spansText(spans.map(forwards)))}>
              {i18n.t('No, swap the times')}
            </Button>
          )}
        </Group>
      )}
    </div>
  );
}
