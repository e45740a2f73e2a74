import { i18n } from '@joinery/shared/i18n/i18n';
import { Button } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from '../../ui/router.tsx';

const shownAtATime = 20;

/** How each visit has unfolded its lists, and where it left for a form, so that closing the form returns there. */
const visits = new Map<
  string,
  { shown: Map<string, number>; left?: { list: string; top: number } }
>();

export interface Shown {
  shown: number;
  show: (count: number) => void;
  /** Call it when one of the list's links is followed. */
  onOpen: () => void;
}

/** How many items of a long list are shown. `list` names it among the screen's lists. */
export function useShown(list: string, atFirst: number): Shown {
  const { key } = useLocation();
  const visit = visits.get(key) ?? { shown: new Map<string, number>() };
  const [shown, setShown] = useState(visit.shown.get(list) ?? atFirst);
  const [top] = useState(visit.left?.list === list ? visit.left.top : undefined);
  useEffect(() => {
    if (top !== undefined) scrollTo({ top });
  }, [top]);
  const remember = (count: number, left?: typeof visit.left): void => {
    const kept = visits.get(key)?.shown ?? new Map<string, number>();
    visits.set(key, { shown: kept.set(list, count), ...(left && { left }) });
  };
  return {
    shown,
    show(count) {
      remember(count);
      setShown(count);
    },
    onOpen: () => remember(shown, { list, top: scrollY }),
  };
}

export function ShowMore({ of: total, shown, show }: Shown & { of: number }): ReactNode {
  const left = total - shown;
  if (left <= 0) return null;
  return (
    <Button variant="subtle" px="xs" onClick={() => show(shown + shownAtATime)}>
      {shown === 0
        ? i18n.t('Show {left, number}', { left })
        : i18n.t('Show more ({left, number})', { left })}
    </Button>
  );
}
