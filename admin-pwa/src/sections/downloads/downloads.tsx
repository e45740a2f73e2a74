import { byPosition } from '@joinery/shared/content/order';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { pdfFactsOf } from '@joinery/shared/photos/pdf-facts';
import { pictureKey } from '@joinery/shared/photos/picture-key';
import { fileSize } from '@joinery/shared/text/file-size';
import { readableReason } from '@joinery/shared/text/reasons';
import { Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useFacts, useRows } from '../../data/store/use-store.ts';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { describeCollection } from '../../editor/collection.tsx';
import { column, defaultColumns } from '../../editor/columns.tsx';
import { asText } from '../../editor/fields/field.ts';
import { placeKey, placeOf, placeValues } from '../../editor/pdfs/download-places.ts';
import { placeField, usePlaces } from './place-field.tsx';

function FileCell({ row }: { row: Fields }): ReactNode {
  const { name = i18n.t('PDF'), bytes } = pdfFactsOf(asText(row['file_url']));
  const problem = readableReason(asText(row['problem']));
  return (
    <>
      <bdi>{name}</bdi>
      <Text size="sm" c={problem ? 'var(--mantine-color-error)' : 'dimmed'}>
        {problem || (bytes !== undefined && <bdi>{fileSize(bytes)}</bdi>)}
      </Text>
    </>
  );
}

const collection = describeCollection('downloads', {
  wording: {
    add: i18n.t('Add a PDF'),
    edit: i18n.t('Edit download'),
    empty: i18n.t('No downloads yet. Add a certificate, a datasheet or a catalogue.'),
    reordered: i18n.t('Order of downloads'),
  },
  columns: [
    ...defaultColumns('downloads'),
    column('placeName', i18n.t('Page')),
    { ...column('fileName', i18n.t('File')), render: (row) => <FileCell row={row} /> },
  ],
  fields: [placeField],
  preset: (_rows, place) => placeValues(place ?? ''),
  isUnused: (row) => row['isShown'] !== true,
});

export function Downloads(): ReactNode {
  const [downloads, pages, places] = [useRows('downloads'), useRows('pages'), usePlaces()];
  const leftOut = useFacts()?.unusedPictures;
  const rows = useMemo(() => {
    if (!pages || !places) return undefined;
    return downloads?.toSorted(byPosition()).map((row) => {
      const page_name = pages.find(({ id }) => id === row.page_id)?.page_name;
      // Through the table API, a trade's page can also be named by its row.
      const keys = new Set([placeOf(row), placeKey('trade', page_name ?? '')]);
      const place = places.find(({ value }) => keys.has(value));
      const key = row.file_url && pictureKey(row.file_url);
      const problem = key
        ? leftOut?.find((unused) => unused.key === key)?.problem
        : i18n.t('It has no file yet.');
      return {
        ...row,
        page_name,
        placeName: place?.label ?? i18n.t('Not on any page'),
        fileName: pdfFactsOf(row.file_url ?? '').name,
        problem,
        isShown: place !== undefined && !place.isDraft && problem === undefined,
      };
    });
  }, [downloads, pages, places, leftOut]);
  return <CollectionScreen collection={collection} rows={rows} />;
}
