// What the workshop's app opens on. It has Product Gallery's address, so the app's shortcut and
// every link to Bulk Upload lead here.
import { mayChange } from '@joinery/shared/content/roles';
import type { GalleryTable } from '@joinery/shared/content/content-types';
import { galleryLink } from '@joinery/shared/content/links';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { Button, NativeSelect, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconHammer } from '@tabler/icons-react';
import { useMemo, type ReactNode } from 'react';
import { v7 as newId } from 'uuid';
import { useRows, useStore } from '../../data/store/use-store.ts';
import { useAccount } from '../../data/use-role.ts';
import { describeCollection } from '../../editor/collection.tsx';
import type { Collection } from '../../editor/description.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import { EditorDialog } from '../../editor/editor-dialog.tsx';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { unseen } from '../../editor/fields/field.ts';
import { galleryOptions, useGalleries } from '../../editor/gallery/galleries.ts';
import { CameraButton } from '../../editor/photos/camera-button.tsx';
import { addCards } from '../../features/uploads/cards.ts';
import { Link, navigate, useSearchParams } from '../../ui/router.tsx';
import { BulkUpload } from './bulk-upload.tsx';

function describe(table: GalleryTable): Collection {
  return describeCollection(table, {
    wording: { edit: i18n.t('Edit Photo') },
    fields: ['position', galleryLink(table).column].map((name) => unseen(inputFor(table, name))),
  });
}

/** The form of one of their photos, which My Photos and the sync centre link to. */
function PhotoForm({ table }: { table: GalleryTable }): ReactNode {
  const { userId: id, role } = useAccount();
  const { target, close } = useEditorAddress();
  const collection = useMemo(() => describe(table), [table]);
  const rows = useRows(table)?.filter((row) => mayChange({ id, role }, table, row));
  if (!target || !rows) return null;
  return (
    <EditorDialog
      key={target.id}
      collection={collection}
      target={target}
      rows={rows}
      onClose={close}
    />
  );
}

function choose(category: string): void {
  const query = new URLSearchParams({ category });
  navigate(`${adminPath}/product-gallery?${query.toString()}`, { replace: true });
}

const large = { size: 'xl', h: 72, px: 'sm' };

export function Camera(): ReactNode {
  const store = useStore();
  const [query] = useSearchParams();
  const isHeld = useRows('site_settings')?.[0]?.are_workshop_photos_held;
  const galleries = useGalleries();
  if (!galleries) return null;
  const chosen = galleries.find(({ id }) => id === query.get('category'));
  // This role cannot give a trade's page its first row.
  const categoryId = chosen?.unsaved ? undefined : chosen?.id;

  return (
    <Stack>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs">
        <CameraButton
          {...large}
          variant="filled"
          onFiles={(files) => void addCards(store, files)}
        />
        <Button
          {...large}
          variant="default"
          component={Link}
          to={`${adminPath}/projects?add=${newId()}`}
          leftSection={<IconHammer size={18} />}
        >
          {i18n.t('Add a finished job')}
        </Button>
      </SimpleGrid>
      <NativeSelect
        label={i18n.t('Gallery')}
        maw={480}
        value={chosen?.id ?? ''}
        data={[
          { value: '', label: i18n.t('Choose where the photos go') },
          ...galleryOptions(galleries),
        ]}
        error={
          chosen?.unsaved &&
          i18n.t(
            'This page has no gallery yet. Ask an owner or editor to add its first photo, or choose another.',
          )
        }
        onChange={({ target }) => choose(target.value)}
      />
      <Text size="sm" c="dimmed">
        {isHeld
          ? i18n.t('Your photos wait for approval before they go on the website.')
          : i18n.t('Your photos go straight on the website, for everyone to see.')}
      </Text>
      <BulkUpload table={chosen?.table ?? 'product_gallery'} categoryId={categoryId} isBrief />
      {chosen && <PhotoForm table={chosen.table} />}
    </Stack>
  );
}
