import { mayWrite } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Stack, Title } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import type { FormDraft } from '../../data/store/database.ts';
import { maySave } from '../../data/store/role-change.ts';
import { useStore } from '../../data/store/use-store.ts';
import { useAccount } from '../../data/use-role.ts';
import { Link } from '../../ui/router.tsx';
import { askToDiscardForm } from './discard-form.ts';
import { bulkUploadItem, halfWrittenItem, type WorkItem } from './work-items.ts';
import { WorkRow } from './work-row.tsx';

interface ItemProps extends WorkItem {
  onLeave: () => void;
  onDiscard?: () => void;
}

function Item({ address, onLeave, ...row }: ItemProps): ReactNode {
  return (
    <WorkRow {...row}>
      <Button
        component={Link}
        to={address}
        variant="default"
        aria-label={i18n.t('Open {name}', { name: row.name })}
        onClick={onLeave}
      >
        {i18n.t('Open')}
      </Button>
    </WorkRow>
  );
}

/**
 * The work that is not sent automatically: half-written forms, and photos in Bulk Upload. What the
 * role cannot finish is under Needs attention instead.
 */
export function UnfinishedList({
  photos,
  onLeave,
}: {
  photos: number;
  onLeave: () => void;
}): ReactNode {
  const store = useStore();
  const account = useAccount();
  const drafts = useLiveQuery(() => store.drafts.toArray(), [store], []).filter((draft) =>
    maySave(account, draft),
  );
  const hasPhotos = photos > 0 && mayWrite(account.role, 'product_gallery');
  if (drafts.length === 0 && !hasPhotos) return null;

  function formItem(draft: FormDraft): ReactNode {
    const item = halfWrittenItem(draft);
    const askToDiscard = (): void => askToDiscardForm(store, draft, item.name);
    return <Item key={draft.id} {...item} onLeave={onLeave} onDiscard={askToDiscard} />;
  }

  return (
    <Stack gap="xs">
      <Title order={3} size="h4">
        {i18n.t('Not finished')}
      </Title>
      <Stack component="ul" aria-label={i18n.t('Not finished')} gap="xs" m={0} p={0}>
        {drafts.map(formItem)}
        {hasPhotos && <Item {...bulkUploadItem(photos)} onLeave={onLeave} />}
      </Stack>
    </Stack>
  );
}
