// Closed, or other hours: one or two openings, or words such as "By appointment".
import { i18n } from '@joinery/shared/i18n/i18n';
import { editableSpans, spansText } from '@joinery/shared/text/day-hours';
import { isBackwards } from '@joinery/shared/text/typed-hours';
import { Button, Input, SegmentedControl, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { DaySpans } from '../../editor/fields/day-spans.tsx';
import type { Field } from '../../editor/fields/field.ts';
import { Box } from '../../editor/fields/group.tsx';
import { useTextInput } from '../../editor/fields/use-text-input.ts';

const offeredHours = '09:00-14:00';

function OtherHours(): ReactNode {
  const { value, error, ref, onChange } = useTextInput('hours');
  // The text input stays while it is typed in, even if its words could be shown as times.
  const [isTyping, setIsTyping] = useState(false);
  const [lastHours, setLastHours] = useState(offeredHours);
  const isOpen = isTyping || value !== '';
  const spans = isTyping ? undefined : editableSpans(value);

  function choose(choice: string): void {
    if (value !== '') setLastHours(value);
    setIsTyping(false);
    onChange(choice === 'closed' ? '' : lastHours);
  }
  function switchInput(): void {
    setIsTyping(spans !== undefined);
    if (!editableSpans(value)) onChange(offeredHours);
  }

  return (
    <Box legend={i18n.t('On those days')}>
      <SegmentedControl
        size="lg"
        aria-label={i18n.t('Closed or open')}
        data={[
          { value: 'closed', label: i18n.t('Closed') },
          { value: 'open', label: i18n.t('Other hours') },
        ]}
        value={isOpen ? 'open' : 'closed'}
        onChange={choose}
      />
      {isOpen && (
        <Stack gap={6} style={{ containerType: 'inline-size' }}>
          {spans ? (
            <DaySpans
              spans={spans}
              isFaulty={error !== undefined}
              inputRef={ref}
              onChange={(next) => onChange(spansText(next))}
            />
          ) : (
            <TextInput
              ref={ref}
              aria-label={i18n.t('Hours')}
              placeholder={i18n.t('By appointment')}
              dir="auto"
              error={error !== undefined}
              value={value}
              onChange={(event) => {
                setIsTyping(true);
                onChange(event);
              }}
            />
          )}
          {error && (
            <Input.Error size="md" role="alert">
              {error}
            </Input.Error>
          )}
          {spans?.some((span) => span.closes !== '' && isBackwards(span)) && (
            <Text size="sm">{i18n.t('Closes the next day')}</Text>
          )}
          <Button variant="subtle" px={8} me="auto" onClick={switchInput}>
            {spans ? i18n.t('Type the hours') : i18n.t('Choose times instead')}
          </Button>
          <Text size="sm" c="dimmed">
            {i18n.t('Your usual day off stays closed. To open on it, add it by itself.')}
          </Text>
        </Stack>
      )}
    </Box>
  );
}

export const otherHours: Field = { columns: ['hours'], Input: OtherHours };
