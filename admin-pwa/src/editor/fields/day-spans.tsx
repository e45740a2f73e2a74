import { i18n } from '@joinery/shared/i18n/i18n';
import { mostSpans } from '@joinery/shared/text/day-hours';
import type { Span } from '@joinery/shared/text/typed-hours';
import { Trans } from '@lingui/react';
import { ActionIcon, TextInput } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { MouseEvent, ReactNode, Ref } from 'react';
import { flushSync } from 'react-dom';
import classes from './day-spans.module.css';

interface DaySpansProps {
  /** Named in the labels, where a form has several days. */
  day?: string;
  spans: Span[];
  isFaulty: boolean;
  /** Given to the last input, which takes the focus when Save finds a fault. */
  inputRef: Ref<HTMLInputElement>;
  onChange: (spans: Span[]) => void;
}

/** For each opening: its two times, and the button beside them. */
function labelsFor(day: string | undefined): Record<keyof Span | 'button', string>[] {
  if (day === undefined)
    return [
      { opens: i18n.t('Opens'), closes: i18n.t('Closes'), button: i18n.t('Add a second opening') },
      {
        opens: i18n.t('Opens again'),
        closes: i18n.t('Closes again'),
        button: i18n.t('Remove the second opening'),
      },
    ];
  return [
    {
      opens: i18n.t('{day} opens', { day }),
      closes: i18n.t('{day} closes', { day }),
      button: i18n.t('Add a second opening on {day}', { day }),
    },
    {
      opens: i18n.t('{day} opens again', { day }),
      closes: i18n.t('{day} closes again', { day }),
      button: i18n.t('Remove the second opening on {day}', { day }),
    },
  ];
}

/** A day's one or two openings, as time inputs. */
export function DaySpans({ day, spans, isFaulty, inputRef, onChange }: DaySpansProps): ReactNode {
  const labels = labelsFor(day);
  const isFull = spans.length >= mostSpans;

  /** The pressed button goes away, so the focus moves to the new time or to the Add button. */
  function resize({ currentTarget }: MouseEvent, next: Span[]): void {
    const rows = currentTarget.parentElement?.parentElement;
    flushSync(() => onChange(next));
    rows?.lastElementChild?.querySelector<HTMLElement>(isFull ? 'button' : 'input')?.focus();
  }

  return spans.map((span, index) => {
    const isLast = index === spans.length - 1;
    const time = (end: keyof Span): ReactNode => (
      <TextInput
        type="time"
        ref={isLast && end === 'closes' ? inputRef : undefined}
        aria-label={labels[index]?.[end]}
        error={isFaulty}
        value={span[end]}
        onChange={({ target }) => onChange(spans.with(index, { ...span, [end]: target.value }))}
      />
    );
    return (
      <div key={labels[index]?.opens} className={classes.span}>
        <div className={classes.times}>
          <Trans
            id="{opening} to {closing}"
            values={{ opening: time('opens'), closing: time('closes') }}
          />
        </div>
        {!isFull && (
          <ActionIcon
            aria-label={labels[index]?.button}
            onClick={(event) => resize(event, [span, { opens: '', closes: '' }])}
          >
            <IconPlus aria-hidden />
          </ActionIcon>
        )}
        {index > 0 && (
          <ActionIcon
            aria-label={labels[index]?.button}
            onClick={(event) => resize(event, spans.slice(0, index))}
          >
            <IconX aria-hidden />
          </ActionIcon>
        )}
      </div>
    );
  });
}
