import { wholeNumber } from '@joinery/shared/content/form-fields';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Modal, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';

interface MoveDialogProps {
  title: string;
  /** Where the row is now, counted from 1. */
  place: number;
  total: number;
  onMove: (place: number) => void;
  onClose: () => void;
}

/** Moves a row to any place in its list, including one on another page. */
export function MoveDialog({ title, place, total, onMove, onClose }: MoveDialogProps): ReactNode {
  const [typed, setTyped] = useState(String(place));
  const [error, setError] = useState<string>();
  const label = i18n.t('Place in the list');

  function moveToTyped(): void {
    const parsed = wholeNumber(label, 1).safeParse(typed);
    if (parsed.success) onMove(Math.min(parsed.data, total));
    else setError(i18n.t('Type a number from 1 to {total, number}.', { total }));
  }

  return (
    <Modal opened centered title={i18n.t('Move {title}', { title })} onClose={onClose}>
      <Stack>
        <Group grow>
          <Button variant="default" onClick={() => onMove(1)}>
            {i18n.t('To the top')}
          </Button>
          <Button variant="default" onClick={() => onMove(total)}>
            {i18n.t('To the bottom')}
          </Button>
        </Group>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            moveToTyped();
          }}
        >
          <TextInput
            label={label}
            description={i18n.t('It is now at {place, number} of {total, number}.', {
              place,
              total,
            })}
            inputMode="numeric"
            value={typed}
            error={error}
            // A form around this dialog would otherwise ignore Enter.
            onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(target.value)}
            styles={{ wrapper: { margin: 0 } }}
            inputContainer={(input) => (
              <Group wrap="nowrap" gap="xs" my={5} grow>
                {input}
                <Button type="submit">{i18n.t('Move')}</Button>
              </Group>
            )}
          />
        </form>
      </Stack>
    </Modal>
  );
}
