import { exactText, optionalSlug } from '@joinery/shared/content/form-fields';
import { shownText } from '@joinery/shared/content/record-name';
import { slugStem } from '@joinery/shared/content/slug-stem';
import { i18n } from '@joinery/shared/i18n/i18n';
import { projectPath } from '@joinery/shared/routes/paths';
import { dateInBahrain } from '@joinery/shared/text/dates';
import { plainFigures } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import { serverNow } from '../../data/store/server-time.ts';
import type { Collection } from '../../editor/description.ts';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { asText, unseen, type Field } from '../../editor/fields/field.ts';
import { fold } from '../../editor/fields/group.tsx';
import { publishing } from '../../editor/fields/publishing.tsx';
import { seo } from '../../editor/fields/seo.tsx';
import { galleryField } from '../../editor/gallery/gallery-field.tsx';
import { withGallery } from '../../editor/gallery/with-gallery.ts';
import { partsIn, withPresentParts } from '../../editor/parts.ts';
import { columns } from './project-rows.tsx';
import { subjectsField } from './subjects-field.tsx';
import { subjectChanges } from './subjects.ts';

const table = 'projects';
const own = (column: string): Field => inputFor(table, column);

const typedSlug = own('slug');
/** Any title gives an address, even one with nothing that can be written in Latin letters. */
const slug: Field = {
  ...typedSlug,
  settle: (values, ...others) =>
    typedSlug.settle?.({ ...values, title: slugStem(table, values) }, ...others) ?? { values: {} },
};

const year = exactText
  .overwrite(plainFigures)
  .regex(/^((19|2\d)\d\d)?$/, i18n.t('Type the year in four digits, from 1900 to 2999.'))
  .transform((typed) => (typed === '' ? null : Number(typed)));

const jobFields = [
  galleryField('project_gallery'),
  own('title'),
  subjectsField,
  own('story'),
  own('place'),
  own('year'),
  own('timbers'),
  fold(i18n.t('Before and after'), [own('before_image_url'), own('after_image_url')]),
];

const description: Collection = {
  table,
  wording: {
    add: i18n.t('Add a finished job'),
    edit: (row) => shownText(row, 'title'),
    empty: i18n.t('No projects yet. Add a finished job: a few photos and a title are enough.'),
    deleteWarning: i18n.t('Its photos go with it.'),
  },
  opensWithPreview: true,
  columns,
  preset: () => ({ year: dateInBahrain(serverNow())?.slice(0, 4) }),
  schema: { slug: optionalSlug, year, subjects: z.array(z.string()) },
  partsOf: (row) => partsIn(row, 'project_subjects'),
  resume: (draft, row) => withPresentParts('project_subjects', 'subjects', draft, row),
  // A new job waits for its photos, so that it never appears on the site without them.
  adjust: (saving) => ({ alongside: subjectChanges(saving), isOneChange: saving.draft.isNew }),
  fields: [
    ...jobFields,
    publishing(table),
    seo(table, (values) => ({
      path: projectPath(asText(values['slug']) || slugStem(table, values)),
      name: asText(values['title']),
      summary: asText(values['story']),
    })),
    fold(i18n.t('Web address'), [slug]),
  ],
};

export const projectForm = withGallery('project_gallery', description);

/** For the workshop. Whoever approves the job sees to its time, its address and its search text. */
export const draftProjectForm = withGallery('project_gallery', {
  ...description,
  wording: {
    ...description.wording,
    empty: i18n.t(
      'No job is waiting for approval. To add one, a few photos and a title are enough.',
    ),
  },
  canDelete: ({ isShared }) => !isShared,
  adjust: (saving) => ({
    ...description.adjust?.(saving),
    ...(saving.draft.isNew && { values: { ...saving.values, is_draft: true } }),
  }),
  fields: [...jobFields, unseen(slug)],
});
