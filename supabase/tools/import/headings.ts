// Which column a file's heading means.
import {
  arabicColumn,
  columnsOf,
  hasColumn,
  type TableName,
} from '@joinery/shared/content/content-types';
import { links } from '@joinery/shared/content/links';
import { blankRow } from '@joinery/shared/content/rows';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { enquiryHeadings } from './enquiry-cells.ts';
import { folded } from './folded.ts';

const start = 'start starts startdate starttime from showfrom validfrom begins date';
const end = 'end ends enddate endtime to until showuntil validuntil expires';
const photo = { image_url: 'photo picture file url' };

/** What people and WordPress call a column, besides its name and its label in the form. */
const otherNames: Partial<Record<TableName, Record<string, string>>> = {
  blogs: {
    title: 'posttitle',
    slug: 'postname',
    date: 'postdate publishdate publishedat pubdate',
    excerpt: 'postexcerpt',
    content: 'postcontent',
  },
  downloads: { title: 'name', file_url: 'pdf url link document' },
  notices: { text: 'notice message', starts_at: start, ends_at: end, link: 'url' },
  page_gallery: photo,
  project_gallery: photo,
  projects: {
    title: 'name project projectname projecttitle',
    story: 'description content',
    place: 'location',
    timbers: 'timber wood materials',
    before_image_url: 'beforephoto',
    after_image_url: 'afterphoto',
  },
  special_hours: {
    label: 'name title',
    starts_on: start,
    ends_on: end,
    hours: 'openinghours openhours workinghours times time',
  },
  testimonials: {
    quote: 'review testimonial text comment content',
    name: 'customer customername client author reviewer',
    source_url: 'link url',
  },
};

function plainHeading(heading: string): string {
  return folded(heading.replace(/\(.*\)|\[.*\]|[ _](?:en|english)$|^english[ _]/i, ''));
}

/** As in "Title (Arabic)", "Name in Arabic", "name_ar" or "Title - عربي". */
const inArabic = /(?<!\p{L})(?:(?:in[ _])?arabic|ar|(?:بال|ال)?عربي[ةه]?)(?!\p{L})/iu;

/** The Arabic of the column that the rest of the heading means. */
function arabicNamed(table: TableName, heading: string): string | undefined {
  const rest = heading.replace(inArabic, '');
  const english = columnNamed(table, rest) ?? columnCalled(table, rest);
  return english && hasColumn(table, arabicColumn(english)) ? arabicColumn(english) : undefined;
}

export function columnNamed(table: TableName, heading: string): string | undefined {
  // Another site's “Added by” names none of our accounts.
  const columns = Object.keys(blankRow(table)).filter((column) => column !== 'added_by');
  const named = (name: string): string | undefined =>
    columns.find((column) => folded(column) === name);
  // Brackets are otherwise ignored, which would put the Arabic in the English column.
  if (table !== enquiriesTable && inArabic.test(heading))
    return named(folded(heading)) ?? arabicNamed(table, heading);
  const name = plainHeading(heading);
  // A spreadsheet's "Slug" and "Name" are a category's `category_slug` and `category_name`.
  return named(name) ?? named(`category${name}`) ?? named(`${name}url`) ?? named(`${name}json`);
}

/** The column of a heading that is not its name, such as "First day" or "Project slug". */
export function columnCalled(table: TableName, heading: string): string | undefined {
  if (table === enquiriesTable) return enquiryHeadings.get(folded(heading));
  if (inArabic.test(heading)) return undefined;
  const name = plainHeading(heading);
  const linking = `${name.replace(/(slug|name|title)$/, '')}id`;
  // The form takes a price in dinars, and its column holds fils.
  const labelled = columnsOf(table).filter(({ kind }) => kind !== 'money');
  return (
    links[table].find(({ column }) => folded(column) === linking)?.column ??
    labelled.find(({ label }) => label && plainHeading(label.id) === name)?.column ??
    Object.entries(otherNames[table] ?? {}).find(([, all]) => all.split(' ').includes(name))?.[0]
  );
}

const projectLists = [
  [/^((photo|picture|image)(url)?s?\d*|gallery)$/, 'image_url'],
  [/^product(id|slug|name)?s?\d*$/, 'product_id'],
  [/^trades?\d*$/, 'trade'],
] as const;

/** For a heading in a file of projects, such as "Photos": the column of the rows that it lists. */
export function partListed(heading: string): (typeof projectLists)[number][1] | undefined {
  return projectLists.find(([pattern]) => pattern.test(plainHeading(heading)))?.[1];
}
