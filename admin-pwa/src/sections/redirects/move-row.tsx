import { i18n } from '@joinery/shared/i18n/i18n';
import { readableAddress } from '@joinery/shared/routes/address';
import { englishPath } from '@joinery/shared/routes/in-language';
import { isOpen, type Choice, type Move } from '@joinery/shared/site/moving/plan-moves';
import type { NewSite } from '@joinery/shared/site/moving/review-addresses';
import { Button, Checkbox, Text } from '@mantine/core';
import { useId, useRef, useState, type ReactNode } from 'react';
import { ChooseTarget, shownName } from './choose-target.tsx';
import classes from './many.module.css';

function noteOn({ finding, to, covers, coveredBy, isAccepted }: Move): string | undefined {
  if (finding === 'left-out') return undefined;
  if (finding === 'served')
    return to === undefined ? i18n.t('A page is published at this address.') : undefined;
  if (covers !== undefined) {
    return i18n.t(
      'One rule for this whole folder would cover {covers, plural, one {# address} other {# addresses}} with no match.',
      { covers },
    );
  }
  if (coveredBy !== undefined)
    return i18n.t('The rule for {folder} covers it.', { folder: readableAddress(coveredBy) });
  return isAccepted ? undefined : i18n.t('Not found (404)');
}

interface MoveRowProps {
  move: Move;
  newSite: NewSite;
  onChoose: (choice: Choice) => void;
}

export function MoveRow({ move, newSite, onChoose }: MoveRowProps): ReactNode {
  const { to, isAccepted } = move;
  const [isChoosing, setIsChoosing] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const id = useId();
  const pagePath = to && englishPath(to);
  const page = newSite.pages.find(({ path }) => path === pagePath);
  const notes = [noteOn(move), move.fault].filter(Boolean).join(' ');
  const canTick = isOpen(move) && to !== undefined;

  function stopChoosing(): void {
    setIsChoosing(false);
    button.current?.focus();
  }

  return (
    <li className={classes.row} data-offer={move.covers !== undefined || undefined}>
      <label className={classes.words}>
        {canTick && (
          <Checkbox
            size="md"
            checked={isAccepted}
            onChange={({ target }) => onChoose({ isAccepted: target.checked })}
          />
        )}
        <span>
          <bdi id={id} dir="ltr" className={classes.from}>
            {readableAddress(move.from)}
          </bdi>
          {to !== undefined && (
            <span className={classes.to}>
              {page && <bdi>{shownName(page)}</bdi>} <bdi dir="ltr">{readableAddress(to)}</bdi>
            </span>
          )}
          {notes && (
            <Text component="span" display="block" size="sm" c="dimmed">
              {notes}
            </Text>
          )}
        </span>
      </label>
      {isOpen(move) && (
        <Button
          ref={button}
          variant="default"
          px="sm"
          aria-describedby={id}
          aria-haspopup="dialog"
          aria-expanded={isChoosing}
          onClick={() => setIsChoosing(true)}
        >
          {to === undefined ? i18n.t('Choose') : i18n.t('Change')}
        </Button>
      )}
      {isChoosing && (
        <ChooseTarget
          newSite={newSite}
          onCancel={stopChoosing}
          onChoose={(chosen) => {
            onChoose({ to: chosen, isAccepted: true });
            stopChoosing();
          }}
        />
      )}
    </li>
  );
}
