import { i18n } from '@joinery/shared/i18n/i18n';
import { IconCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { openedFromList } from '../../editor/form-address.ts';
import { lazyPart } from '../../ui/lazy-part.ts';
import { Link } from '../../ui/router.tsx';
import classes from './today.module.css';
import type { Step } from './use-steps.ts';

const ConfirmStep = lazyPart(async () => (await import('./confirm-step.tsx')).ConfirmStep);

export function Checklist({ steps }: { steps: Step[] }): ReactNode {
  const [asked, setAsked] = useState<string>();
  const title = i18n.t('Make the website yours');
  const done = steps.filter(({ isDone }) => isDone).length;
  return (
    <section className={classes.panel} aria-label={title}>
      <header>
        <h3>{title}</h3>
        <span>{i18n.t('{done, number} of {count, number}', { done, count: steps.length })}</span>
      </header>
      <ul>
        {steps.map(({ name, note, isDone, address, confirmation }) => (
          <li key={name} className={classes.step} data-done={isDone || undefined}>
            <Link className={classes.line} to={address} state={openedFromList}>
              <IconCheck role="img" aria-label={isDone ? i18n.t('Done:') : i18n.t('To do:')} />
              <strong>{name}</strong> {!isDone && <small>{note}</small>}
            </Link>
            {!isDone && confirmation && (
              <button
                type="button"
                aria-haspopup="dialog"
                onClick={() => setAsked(confirmation.id)}
              >
                {confirmation.label}
              </button>
            )}
          </li>
        ))}
      </ul>
      {asked && <ConfirmStep id={asked} onClose={() => setAsked(undefined)} />}
    </section>
  );
}
