import { i18n } from '@joinery/shared/i18n/i18n';
import type { Stretch } from '@joinery/shared/text/search-marks';
import type { ReactNode } from 'react';
import type { Result } from './finder.ts';
import classes from './search.module.css';

interface ResultOptionProps {
  id: string;
  result: Result;
  isActive: boolean;
  onChoose: () => void;
}

function Marked({ stretches }: { stretches: Stretch[] }): ReactNode {
  return (
    <bdi>
      {stretches.map(({ start, text, isMatch }) =>
        isMatch ? <mark key={start}>{text}</mark> : text,
      )}
    </bdi>
  );
}

function bringIntoView(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

/** It is a button so that the guard against double taps covers it. The focus stays in the box. */
export function ResultOption({ id, result, isActive, onChoose }: ResultOptionProps): ReactNode {
  const { entry, title, source, snippet } = result;
  return (
    <button
      type="button"
      id={id}
      ref={isActive ? bringIntoView : undefined}
      role="option"
      aria-selected={isActive}
      tabIndex={-1}
      className={classes.result}
      onClick={onChoose}
    >
      <span className={classes.title}>
        <Marked stretches={title} />
      </span>{' '}
      <span className={classes.kind}>
        {entry.isDraft ? i18n.t('{kind} · Draft', { kind: entry.kind }) : entry.kind}
      </span>{' '}
      {snippet.length > 0 && (
        <span className={classes.snippet}>
          {source?.label && <b>{source.label}</b>} <Marked stretches={snippet} />
        </span>
      )}
    </button>
  );
}
