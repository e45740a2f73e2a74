import { derivedId } from '@joinery/shared/content/derived-id';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Operation } from '@joinery/shared/sync/protocol';
import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { queueBatch } from '../../data/store/batch.ts';
import { createOperation } from '../../data/store/drafts.ts';
import { useRows, useStore } from '../../data/store/use-store.ts';
import { showFailure } from '../../ui/show-failure.ts';

const table = 'site_settings';

/** It is saved as it is switched. */
export function HoldPhotosSwitch(): ReactNode {
  const store = useStore();
  const rows = useRows(table);
  if (!rows) return null;
  const [base] = rows;
  const label = i18n.t('Check the workshop’s photos before they are published');

  function save(isOn: boolean): void {
    const values = { are_workshop_photos_held: isOn };
    const operation: Operation = base
      ? { kind: 'update', table, id: base.id, base, values }
      : createOperation(table, derivedId(table), values);
    queueBatch(store, [{ title: label, operations: [operation] }]).catch((error: unknown) =>
      showFailure(i18n.t('That was not saved'), error),
    );
  }

  return (
    <Switch
      label={label}
      description={i18n.t(
        'Their photos then wait in Content Review until you approve them. Their projects always wait there.',
      )}
      checked={base?.are_workshop_photos_held ?? false}
      onChange={({ target }) => save(target.checked)}
    />
  );
}
