import { i18n } from '@joinery/shared/i18n/i18n';
import { readableAddress } from '@joinery/shared/routes/address';
import { isOpen, type Choice, type Move } from '@joinery/shared/site/moving/plan-moves';
import type { NewSite } from '@joinery/shared/site/moving/review-addresses';
import { searchable } from '@joinery/shared/text/searchable';
import { Button, Group, Stack, Text } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { pageOf, Pager } from '../../ui/lists/pager.tsx';
import { SearchBox } from '../../ui/lists/search-box.tsx';
import classes from './many.module.css';
import { MoveRow } from './move-row.tsx';
import type { ChangeList, KeptList } from './use-kept-list.ts';

const findings = [
  { finding: 'matched', label: i18n.t('Matched') },
  { finding: 'missing', label: i18n.t('No match') },
  { finding: 'served', label: i18n.t('Already served') },
  { finding: 'left-out', label: i18n.t('Left out') },
] as const;

interface MoveListProps {
  moves: Move[];
  newSite: NewSite;
  list: KeptList;
  onChange: ChangeList;
}

/** A row stays under its first finding whatever is chosen, so that nothing moves under a finger. */
export function MoveList({ moves, newSite, list, onChange }: MoveListProps): ReactNode {
  const [sought, setSought] = useState('');
  const top = useRef<HTMLDivElement>(null);
  const matching = moves.filter(
    ({ from, to = '' }) => !sought || searchable(readableAddress(`${from} ${to}`)).includes(sought),
  );
  const groups = Map.groupBy(matching, ({ finding }) => finding);
  const shown = [list.shown, ...findings.map(({ finding }) => finding)].find(
    (finding) => finding && groups.has(finding),
  );
  const found = (shown && groups.get(shown)) ?? [];
  const tickable = found.filter((move) => isOpen(move) && move.to !== undefined);
  const isAllTicked = tickable.every(({ isAccepted }) => isAccepted);

  function choose(chosen: Move[], choice: Choice): void {
    const changed = chosen.map(({ from }) => [from, { ...list.choices[from], ...choice }]);
    onChange({ choices: { ...list.choices, ...Object.fromEntries(changed) } });
  }

  return (
    <Stack gap="sm">
      <div ref={top} className={classes.findings}>
        {findings.map(({ finding, label }) => (
          <Button
            key={finding}
            variant={finding === shown ? 'filled' : 'default'}
            px="xs"
            aria-pressed={finding === shown}
            disabled={!groups.has(finding)}
            onClick={() => onChange({ shown: finding, page: 0 })}
          >
            {i18n.t('{label} ({count, number})', {
              label,
              count: groups.get(finding)?.filter(({ covers }) => !covers).length ?? 0,
            })}
          </Button>
        ))}
      </div>
      <Group gap="xs" wrap="nowrap" className={classes.tools}>
        <SearchBox label={i18n.t('Search')} onSearch={(typed) => setSought(searchable(typed))} />
        {tickable.length > 1 && (
          <Button variant="default" onClick={() => choose(tickable, { isAccepted: !isAllTicked })}>
            {isAllTicked ? i18n.t('Untick all') : i18n.t('Tick all')}
          </Button>
        )}
      </Group>
      {found.length === 0 ? (
        <Text c="dimmed">{i18n.t('Nothing matches that search')}</Text>
      ) : (
        <ul className={classes.rows}>
          {pageOf(found, list.page).map((move) => (
            <MoveRow
              key={move.from}
              move={move}
              newSite={newSite}
              onChoose={(choice) => choose([move], choice)}
            />
          ))}
        </ul>
      )}
      <Pager
        page={list.page}
        count={found.length}
        onTurn={(page) => {
          onChange({ page });
          top.current?.scrollIntoView();
        }}
      />
    </Stack>
  );
}
