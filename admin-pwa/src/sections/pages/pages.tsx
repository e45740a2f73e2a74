import { derivedId } from '@joinery/shared/content/derived-id';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject, storedJson } from '@joinery/shared/content/stored-json';
import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import { paths } from '@joinery/shared/routes/paths';
import { factsOf } from '@joinery/shared/site/company/facts';
import { addedPage, pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import { firstText } from '@joinery/shared/text/stored-text';
import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, type ReactNode } from 'react';
import type { Store } from '../../data/store/database.ts';
import { createOperation } from '../../data/store/drafts.ts';
import { queueChanges } from '../../data/store/outbox.ts';
import { readRows } from '../../data/store/rows.ts';
import { useFacts, useRows, useStore } from '../../data/store/use-store.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { column, seoPresence, title } from '../../editor/columns.tsx';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { asText } from '../../editor/fields/field.ts';
import { seo, type SearchSubject } from '../../editor/fields/seo.tsx';
import { withGallery } from '../../editor/gallery/with-gallery.ts';
import { downloadsField } from '../../editor/pdfs/downloads-field.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { completeHero, hero, homeSections, photos, pieces } from './page-fields.tsx';
import { pageName, shownName, wantedName } from './page-name.tsx';
import { piecesOf, readPages, savePage } from './page-rows.ts';
import { PieceDialog } from './piece-dialog.tsx';
import { questions } from './questions.tsx';

const heroLimit = 50;
const presetNames = [paths.maintenance, paths.pallets, paths.packaging].map((path) =>
  path.slice(1),
);

function heroWords(row: Fields): string {
  const { headline, subheadline } = completeHero(asObject(storedJson(row['hero'])), row);
  const arabic = languageOf(i18n) === 'ar' ? asObject(storedJson(row['hero_ar'] ?? null)) : {};
  const words = Object.entries({ headline, subheadline })
    .flatMap(([key, text]) => firstText(arabic[key], text) ?? [])
    .join(' · ');
  return words.length > heroLimit ? `${words.slice(0, heroLimit)}...` : words;
}

function useSearchSubject(values: Fields): SearchSubject {
  const facts = factsOf(useRows('site_settings')?.[0]);
  const page = pageNamed(wantedName(values), firstText(values['title']), facts);
  const override = asObject(values['pieces'])['meta_description'];
  return {
    path: page?.path ?? '/',
    name: page?.seo.title ?? asText(values['title']),
    summary: page?.seo.description ?? '',
    rival: {
      row: { seo_description: override },
      wins: true,
      alone: /*i18n*/ { id: '{count} of {limit} characters, from the copy above' },
      both: /*i18n*/ {
        id: '{count} of {limit} characters, from the copy above, which overrides this form',
      },
    },
  };
}

const pageForm = describeCollection('pages', {
  wording: {
    add: i18n.t('Add New Page'),
    edit: (row) => i18n.t('Edit {name}', { name: shownName(row) }),
    empty: i18n.t('No pages found'),
    saveFailed: i18n.t('Error saving page'),
    deleteFailed: i18n.t('Error deleting page'),
  },
  canDelete: (row) => addedPage(asText(row['page_name'])) !== undefined,
  preset: () => ({ pieces: { body: '' }, pieces_ar: { body: '' } }),
  adjust: savePage,
  partsOf: piecesOf,
  columns: [
    title('shownName', i18n.t('Page Name')),
    column('hero', i18n.t('Top of the page (hero content)'), heroWords),
    seoPresence(i18n.t('Search text (SEO content)')),
  ],
  fields: [
    pageName,
    hero,
    pieces,
    photos,
    downloadsField,
    questions,
    homeSections,
    seo('pages', useSearchSubject, {
      more: [inputFor('pages', 'seo_image_alt'), inputFor('pages', 'seo_canonical_url')],
    }),
  ],
});

const collection = withGallery('page_gallery', pageForm);

/** Devices that do this at once make the same rows, so they agree. */
function createMissingPresets(store: Store): Promise<void> {
  return store.transaction('rw', store.rows, store.facts, store.outbox, async () => {
    const stored = new Set((await readRows(store, 'pages')).map((row) => row.page_name));
    const unsent = new Set(
      (await store.outbox.toArray()).flatMap((entry) => entry.operations.map(({ id }) => id)),
    );
    for (const { name, hero: words, seo: search } of presetNames.flatMap(
      (preset) => pageNamed(preset) ?? [],
    )) {
      const id = derivedId('pages', name);
      if (stored.has(name) || unsent.has(id)) continue;
      const values = {
        page_name: name,
        hero: {
          title: words.headline,
          subtitle: words.subheadline,
          description: words.description ?? '',
        },
        seo_title: search.title,
        seo_description: search.description,
        seo_keywords: search.keywords,
      };
      await queueChanges(store, [
        { title: name, operations: [createOperation('pages', id, values)] },
      ]);
    }
  });
}

export function Pages(): ReactNode {
  const store = useStore();
  // One live query, so that the list is current by the time a saved form closes.
  const rows = useLiveQuery(() => readPages(store), [store]);
  // Before the first pull, a page that seems to be missing may not be.
  const hasPulledAll = useFacts()?.hasPulledAll;
  useEffect(() => {
    if (hasPulledAll)
      createMissingPresets(store).catch((error: unknown) =>
        showFailure(i18n.t('Error saving page'), error),
      );
  }, [store, hasPulledAll]);
  return (
    <>
      <CollectionScreen collection={collection} rows={rows} />
      <PieceDialog />
    </>
  );
}
