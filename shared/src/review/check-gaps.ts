// What is missing: pictures, their descriptions, and words.
import { withAliases } from '../content/aliases.ts';
import { byIdentity } from '../content/by-identity.ts';
import { columnsOf, galleryTables } from '../content/content-types.ts';
import type { Message } from '../i18n/i18n.ts';
import { derivedId } from '../content/derived-id.ts';
import { parentOf, partOf } from '../content/links.ts';
import { recordPicture } from '../content/record-name.ts';
import type { Content } from '../content/snapshot.ts';
import { asObject, storedJson } from '../content/stored-json.ts';
import { attributeValues } from '../html/tags.ts';
import { photoDescription } from '../photos/gallery-alt.ts';
import { firstText } from '../text/stored-text.ts';
import { textsOf } from './checked-rows.ts';
import { finding, pointingAt, type Checked, type Finding } from './finding.ts';
import { detailsTables } from './suggestions.ts';

/**
 * `which` says which of a row's pictures is meant. The id omits it, as the field already differs.
 */
function undescribed(checked: Checked, field: string, which?: Message): Finding {
  const fault = /*i18n*/ { id: '{name} has a picture with no alt text' };
  return finding('alt', checked, field, which ?? fault, fault);
}

/** With no featured picture, the secondary one takes its place, and may use its alt text. */
function postAltGaps(checked: Checked): Finding[] {
  const has = (column: string): boolean => firstText(checked.row[column]) !== undefined;
  const isFeatured = has('featured_image_url');
  const isSecondDescribed = has('image_alt') || (!isFeatured && has('alt_text'));
  return [
    ...(isFeatured && !has('alt_text') ? [undescribed(checked, 'alt_text')] : []),
    ...(has('image_url') && !isSecondDescribed
      ? [
          undescribed(
            checked,
            'image_alt',
            /*i18n*/ { id: '{name} has a secondary picture with no alt text' },
          ),
        ]
      : []),
  ];
}

const idsWithPhotos = byIdentity(
  (content: Content) =>
    new Set(
      galleryTables.flatMap((table) => content[table].map((photo) => parentOf(table, photo)?.id)),
    ),
);

function pictureGaps(checked: Checked, content: Content): Finding[] {
  const { table, row } = checked;
  // Skip logos, which are optional and have no alt text, and galleries, which `galleryGaps` checks.
  const pictures = columnsOf(table, 'picture');
  const [picture] = pictures;
  if (!picture?.alt || partOf(table) === 'gallery') return [];
  if (!recordPicture(table, row)) {
    const borrowsOne = parentOf(table, row) !== undefined || idsWithPhotos(content).has(row.id);
    // A project's own pictures are its before and after, so what it lacks is photos.
    const field = table === 'projects' ? 'photos' : picture.column;
    return borrowsOne
      ? []
      : [finding('picture', checked, field, /*i18n*/ { id: '{name} has no picture' })];
  }
  if (table === 'blogs') return postAltGaps(checked);
  const shown = withAliases(table, row);
  return pictures.flatMap(({ column, alt }) =>
    alt && firstText(shown[column]) && !firstText(shown[alt]) ? undescribed(checked, alt) : [],
  );
}

function innerAltGaps(checked: Checked): Finding[] {
  const hero = asObject(storedJson(checked.row['hero']));
  const inText = textsOf(checked).flatMap(([field, text]) => {
    const index = attributeValues(text, 'img', 'alt').findIndex(
      (alt) => alt.replaceAll('&nbsp;', '').trim() === '',
    );
    const fault = /*i18n*/ { id: '{name} has a picture in its text with no alt text' };
    if (index < 0) return [];
    return pointingAt(
      attributeValues(text, 'img', 'src')[index],
      undescribed(checked, field, fault),
    );
  });
  return [
    ...inText,
    ...(firstText(hero['background_image']) && !firstText(hero['background_image_alt'])
      ? [undescribed(checked, 'hero.background_image_alt')]
      : []),
  ];
}

/**
 * One finding for each gallery, linked to its first photo with neither alt text nor a caption.
 * Bulk Upload's default, such as "Gallery image 3", counts as none.
 */
function galleryGaps(rows: Checked[]): Finding[] {
  const lacking = rows.filter(
    ({ table, row }) => partOf(table) === 'gallery' && !photoDescription(row),
  );
  return [...Map.groupBy(lacking, ({ table, row }) => parentOf(table, row)?.id).values()].flatMap(
    ([first, ...rest]) =>
      first
        ? finding(
            'alt',
            first,
            'alt_text',
            /*i18n*/ {
              id: '{name} has {count, plural, one {# photo} other {# photos}} with no alt text',
              values: { count: rest.length + 1 },
            },
          )
        : [],
  );
}

function wordGaps(checked: Checked, content: Content): Finding[] {
  const { table, row } = checked;
  if (table === 'home_services' && !firstText(row['description'], row['service_id']))
    return [finding('text', checked, 'description', /*i18n*/ { id: '{name} has no description' })];
  if (table === 'blogs' && !firstText(row['body_content'], row['content']))
    return [finding('text', checked, 'body_content', /*i18n*/ { id: '{name} has no text' })];
  if (table === 'projects' && !firstText(row['story']))
    return [finding('text', checked, 'story', /*i18n*/ { id: '{name} has no story' })];
  if (table !== 'product_categories' && table !== 'maintenance_categories') return [];

  const details = content[detailsTables[table]].find(({ category_id }) => category_id === row.id);
  if (firstText(details?.description)) return [];
  const id = details?.id ?? derivedId(detailsTables[table], row.id);
  const placeOf: Checked['placeOf'] = (field) => ({
    table: detailsTables[table],
    id,
    field,
    categoryId: row.id,
    isNew: !details,
  });
  const gap = finding(
    'text',
    { ...checked, placeOf },
    'description',
    details
      ? /*i18n*/ { id: '{name} has no description' }
      : /*i18n*/ { id: '{name} has no details' },
  );
  return [{ ...gap, suggestible: { table, id: row.id, field: 'description' } }];
}

export function checkGaps(rows: Checked[], content: Content): Finding[] {
  return [
    ...rows.flatMap((checked) => [
      ...pictureGaps(checked, content),
      ...innerAltGaps(checked),
      ...wordGaps(checked, content),
    ]),
    ...galleryGaps(rows),
  ];
}
