import { i18n } from '@joinery/shared/i18n/i18n';
import { Trans } from '@lingui/react';
import { Alert, Button, Group, Text } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { useStore } from '../data/store/use-store.ts';
import { shownRow, titleOf, type Collection } from './description.ts';
import type { EditorTarget } from './form-address.ts';

interface UnfinishedFormsProps {
  collection: Collection;
  onContinue: (target: EditorTarget) => void;
}

/** Offers the forms that were open when the app was closed. */
export function UnfinishedForms({ collection, onContinue }: UnfinishedFormsProps): ReactNode {
  const store = useStore();
  const { table } = collection;
  const drafts = useLiveQuery(() => store.drafts.where({ table }).toArray(), [store, table], []);

  return drafts.map((draft) => (
    <Alert key={draft.id} color="yellow">
      <Group justify="space-between">
        <Text>
          <Trans
            id="You were working on “{title}” and have not saved it yet."
            values={{ title: <bdi>{titleOf(collection, shownRow(draft))}</bdi> }}
          />
        </Text>
        <Button variant="default" onClick={() => onContinue(draft)}>
          {i18n.t('Continue')}
        </Button>
      </Group>
    </Alert>
  ));
}
