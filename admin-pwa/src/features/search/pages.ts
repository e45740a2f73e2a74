// A page is one result, with the words that its form shows: its own, or else the original copy.
import { jsonAliases, withSpellings } from '@joinery/shared/content/aliases';
import { derivedId } from '@joinery/shared/content/derived-id';
import { recordKinds, shownColumn, shownText } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject, storedJson } from '@joinery/shared/content/stored-json';
import { plainLines } from '@joinery/shared/html/safe-html';
import { factsOf, type Facts } from '@joinery/shared/site/company/facts';
import type { PageDefinition } from '@joinery/shared/site/pages/copy/definition';
import { fixedPages, pageLabel, pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import { firstText, lines } from '@joinery/shared/text/stored-text';
import { arabicLabel, fieldLabel } from '../../editor/comparison/field-label.ts';
import { pieceLabel } from '../../editor/comparison/piece-label.ts';
import { asText } from '../../editor/fields/field.ts';
import { formAddress } from '../../editor/form-address.ts';
import { questionLists } from '../../editor/translation/question-lists.ts';
import { linesOf, type FieldAddress } from './lines.ts';
import { ranks, rowIn, type Line, type TableRow, type UnreadThing } from './thing.ts';

function withOriginalCopy(row: Fields, page: PageDefinition | undefined): Fields {
  const hero = withSpellings(jsonAliases.hero, asObject(storedJson(row['hero'] ?? null)));
  const { headline, ...rest } = { ...page?.hero, ...hero };
  return {
    ...row,
    [shownColumn(row, 'title')]: null,
    // The headline comes last, as it mostly repeats the title, and so is a poor snippet.
    hero: { ...rest, headline: firstText(headline, page?.hero.headline) },
    ...questionLists(row),
    seo_title: firstText(row['seo_title'], page?.seo.title),
    seo_description: firstText(row['seo_description'], page?.seo.description),
    seo_keywords: firstText(row['seo_keywords'], page?.seo.keywords),
  };
}

function pieceLines(
  page: PageDefinition | undefined,
  stored: Fields[],
  addressOf: FieldAddress,
): Line[] {
  const written = new Map(stored.map((row) => [asText(row['section_identifier']), row]));
  return [...new Set([...Object.keys(page?.pieces ?? {}), ...written.keys()])].flatMap((key) => {
    const [piece, row] = [page?.pieces[key], written.get(key)];
    const linesIn = (whole: string | undefined, field: string, label: string): Line[] =>
      (piece && piece.kind !== 'html' ? lines(whole) : plainLines(whole ?? '')).map((text) => ({
        text,
        label,
        addressOf: (passage) => addressOf(`${field}.${key}`, passage),
      }));
    const label = piece?.label ?? pieceLabel({ section_identifier: key });
    return [
      ...linesIn(firstText(row?.['content_value'], piece?.text), 'pieces', label),
      ...linesIn(firstText(row?.['content_value_ar']), 'pieces_ar', arabicLabel(label)),
    ];
  });
}

function pageOf(
  row: TableRow['row'],
  pieces: Fields[],
  photos: TableRow['row'][],
  facts: Facts,
): UnreadThing {
  const name = asText(row['page_name']);
  const place = { table: 'pages', id: row.id } as const;
  const addressOf: FieldAddress = (field, passage) => formAddress({ ...place, field, passage });
  return {
    id: row.id,
    rank: ranks.page,
    madeFrom: [row, pieces, photos, facts],
    read() {
      const page = pageNamed(name, firstText(row['title']), facts);
      const own = linesOf('pages', withOriginalCopy(row, page), addressOf);
      const isOpening = (line: Line): boolean => line.label === fieldLabel('hero', 'pages');
      return {
        title: pageLabel(name, shownText(row, 'title')) ?? name,
        kind: recordKinds.pages,
        address: formAddress(place),
        texts: [
          ...own.filter(isOpening),
          ...pieceLines(page, pieces, addressOf),
          ...own.filter((line) => !isOpening(line)),
          ...photos.flatMap((photo) =>
            linesOf('page_gallery', photo, (field, passage) =>
              addressOf(`${photo.id}.${field}`, passage),
            ),
          ),
        ],
      };
    },
  };
}

/** Every page of the site, whether or not it has been edited yet. */
export function pagesIn(rows: TableRow[]): UnreadThing[] {
  const [stored = [], pieces = [], photos = []] = ['pages', 'page_content', 'page_gallery'].map(
    (name) => rows.flatMap(({ table, row }) => (table === name ? row : [])),
  );
  const unedited = fixedPages
    .filter(({ name }) => !stored.some((row) => row['page_name'] === name))
    .map(({ name }) => ({ id: derivedId('pages', name), page_name: name }));
  return [...stored, ...unedited].map((row) =>
    pageOf(
      row,
      pieces.filter((piece) => piece['page_slug'] === row.page_name),
      photos.filter((photo) => photo['page_id'] === row.id),
      factsOf(rowIn(rows, 'site_settings')),
    ),
  );
}
