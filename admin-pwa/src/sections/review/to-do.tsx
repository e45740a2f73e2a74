// The parts that the lists of Content Review share.
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Operation } from '@joinery/shared/sync/protocol';
import { Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { withShownParts } from '../../data/store/approval.ts';
import type { Store } from '../../data/store/database.ts';
import { queueChanges } from '../../data/store/outbox.ts';
import { showFailure } from '../../ui/show-failure.ts';
import classes from './review.module.css';

export function ToDoList({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={classes.list} aria-label={title}>
      <Title order={3} size="h4">
        {title}
      </Title>
      {children}
    </section>
  );
}

export function saveChange(store: Store, title: string, operation: Operation): void {
  withShownParts(store, operation)
    .then((whole) => queueChanges(store, [{ title, operations: [whole] }]))
    .catch((error: unknown) => showFailure(i18n.t('That was not saved'), error));
}
