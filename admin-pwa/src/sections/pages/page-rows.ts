// A page in the editor is its row of `pages` together with its rows of `page_content` and its photos.
import { derivedId } from '@joinery/shared/content/derived-id';
import type { Fields, Row } from '@joinery/shared/content/rows';
import { asObject, asObjects, storedJson } from '@joinery/shared/content/stored-json';
import { factsOf } from '@joinery/shared/site/company/facts';
import { fixedPages, pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import type { Operation } from '@joinery/shared/sync/protocol';
import { firstText } from '@joinery/shared/text/stored-text';
import { Dexie } from 'dexie';
import { mapValues } from 'es-toolkit';
import type { Store } from '../../data/store/database.ts';
import type { SeenRow } from '../../data/store/deletion.ts';
import { createOperation, type FormResult } from '../../data/store/drafts.ts';
import type { Change } from '../../data/store/outbox.ts';
import { readRows } from '../../data/store/rows.ts';
import { overrides, pieceLabel } from '../../editor/comparison/piece-label.ts';
import type { ListedRow, Saving } from '../../editor/description.ts';
import { asText } from '../../editor/fields/field.ts';
import { photosIn } from '../../editor/gallery/gallery-changes.ts';
import { byParent } from '../../editor/gallery/with-gallery.ts';
import { withSavedQuestions } from '../../editor/translation/question-lists.ts';
import { shownName } from './page-name.tsx';

type PieceRow = Row<'page_content'>;

function listed(page: ListedRow, allPieces: PieceRow[], settings: Fields | undefined): ListedRow {
  const name = asText(page['page_name']);
  const stored = allPieces.filter((piece) => piece.page_slug === name);
  const pieceRows = Object.fromEntries(stored.map((row) => [row.section_identifier, row]));
  const offered = {
    ...pageNamed(name, undefined, factsOf(settings))?.pieces,
    ...Object.fromEntries(Object.entries(overrides).filter(([key]) => key in pieceRows)),
  };
  const pieces = Object.entries(offered).map(([key, { text }]) => {
    const section = asObject(storedJson(page[key.replace(/_title$/, '')]));
    return [key, firstText(pieceRows[key]?.content_value, section['section_title']) ?? text];
  });
  return {
    ...page,
    settings,
    shownName: shownName(page),
    pieces: Object.fromEntries(pieces),
    pieces_ar: mapValues(offered, (_piece, key) => asText(pieceRows[key]?.content_value_ar)),
    pieceRows,
  };
}

/** Every page of the site, whether or not it has been edited yet. Its default words state the facts in `settings`. */
function listPages(
  pages: Row<'pages'>[],
  pieces: PieceRow[],
  settings: Fields | undefined,
): ListedRow[] {
  const unedited = fixedPages
    .filter(({ name }) => !pages.some((page) => page.page_name === name))
    .map(({ name }) => ({ id: derivedId('pages', name), page_name: name, isUnsaved: true }));
  return [...pages, ...unedited]
    .toSorted((first, second) => first.page_name.localeCompare(second.page_name))
    .map((page) => listed(page, pieces, settings));
}

export function readPages(store: Store): Promise<ListedRow[]> {
  return Dexie.Promise.all([
    readRows(store, 'pages'),
    readRows(store, 'page_content'),
    readRows(store, 'site_settings'),
    readRows(store, 'page_gallery'),
  ]).then(([pages, pieces, [settings], photos]) => {
    const galleries = byParent('page_gallery', photos);
    return listPages(pages, pieces, settings).map((page) => {
      const page_gallery = galleries.get(page.id) ?? [];
      return { ...page, photos: photosIn(page_gallery), parts: { page_gallery } };
    });
  });
}

function pieceOperation(page: string, key: string, values: Fields, stored: unknown): Operation {
  const base = asObject(stored);
  return stored
    ? { kind: 'update', table: 'page_content', id: asText(base['id']), base, values }
    : createOperation('page_content', derivedId('page_content', page, key), {
        ...values,
        page_slug: page,
        section_identifier: key,
      });
}

/** Each changed piece is a change of its own, so that two people can edit one page at once. */
export function savePage({ draft, all, touched }: Saving): Partial<FormResult> {
  const name = asText(all['page_name']);
  const title = shownName(all);
  const page = { ...draft.base, ...draft.preset };
  const { pieces, pieces_ar, ...values } = withSavedQuestions(page, all, touched);

  const pieceRows = asObject(draft.preset?.['pieceRows']);
  function changed(key: string, column: string, typed: unknown, opened: unknown): Fields {
    const text = asObject(typed)[key];
    const isSame = text === undefined || asText(text) === asText(asObject(opened)[key]).trim();
    return isSame ? {} : { [column]: text };
  }
  const keys = Object.keys({ ...asObject(pieces), ...asObject(pieces_ar) });
  const alongside = keys.flatMap((key): Change[] => {
    const words = {
      ...changed(key, 'content_value', pieces, draft.preset?.['pieces']),
      ...changed(key, 'content_value_ar', pieces_ar, draft.preset?.['pieces_ar']),
    };
    if (Object.keys(words).length === 0) return [];
    const label = pieceLabel({ page_slug: name, section_identifier: key });
    const operations = [pieceOperation(name, key, words, pieceRows[key])];
    return [{ title: `${title}: ${label}`, operations }];
  });
  if (!draft.isNew) return { title, values, alongside };
  const id = derivedId('pages', name);
  return { title, id, values: { ...values, page_name: name }, alongside };
}

export function piecesOf(page: Fields): SeenRow[] {
  const pieces = asObjects(Object.values(asObject(page['pieceRows'])));
  return pieces.map((base) => ({ table: 'page_content', id: asText(base['id']), base }));
}
