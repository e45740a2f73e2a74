// The sample's company, and how the site shows the owner's in its place.
import { byIdentity } from '../../content/by-identity.ts';
import { arabicColumn } from '../../content/content-types.ts';
import type { Fields } from '../../content/rows.ts';
import type { Content } from '../../content/snapshot.ts';
import { sampleCompanyName } from '../../content/starting-values.ts';
import { companyNameOf } from './company.ts';

// oxlint-disable lingui/no-unlocalized-strings -- stored values

export const sampleCompany = {
  company_name: sampleCompanyName,
  company_name_ar: 'منجرة المثال',
  tagline: 'Furniture, doors and joinery, made in Bahrain since 1975',
  tagline_ar: 'أثاث وأبواب وأعمال نجارة، نصنعها في البحرين منذ 1975',
};

export const sampleAddress = {
  address: 'Building 0000, Road 0000\nBlock 000, Nuwaidrat\nKingdom of Bahrain',
  address_ar: 'مبنى 0000، طريق 0000\nمجمع 000، النويدرات\nمملكة البحرين',
};

// oxlint-enable lingui/no-unlocalized-strings

const sampleNames = new RegExp(
  `${sampleCompany.company_name}|${sampleCompany.company_name_ar}`,
  'g',
);

export function withName(text: string, companyName: string): string {
  return text.replaceAll(sampleNames, () => companyName);
}

const namedColumns = ['seo_title', 'author'];

const rowWithName = byIdentity(<Stored extends Fields>(row: Stored, name: string): Stored => {
  const changes = namedColumns.flatMap((column) => {
    const text = row[column];
    const named = typeof text === 'string' ? withName(text, name) : text;
    return named === text ? [] : [[column, named]];
  });
  return changes.length > 0 ? { ...row, ...Object.fromEntries(changes) } : row;
});

const rowsWithName = byIdentity(<Stored extends Fields>(rows: Stored[], name: string): Stored[] =>
  rows.map((row) => rowWithName(row, name)),
);

/** Replaces the sample's name with the company's present one, in SEO titles and authors. */
export function withCompanyName(content: Content): Content {
  const name = companyNameOf(content);
  const titled = <Stored extends Fields>(rows: Stored[]): Stored[] => rowsWithName(rows, name);
  return {
    ...content,
    blogs: titled(content.blogs),
    maintenance_categories: titled(content.maintenance_categories),
    maintenance_category_details: titled(content.maintenance_category_details),
    pages: titled(content.pages),
    product_categories: titled(content.product_categories),
    product_category_details: titled(content.product_category_details),
  };
}

function withoutStranded<Stored extends Fields>(row: Stored, sample: Fields): Stored {
  const stranded = Object.keys(sample).flatMap((column) => {
    const arabic = arabicColumn(column);
    const isSamples = arabic in sample && row[arabic] === sample[arabic];
    return isSamples && row[column] !== sample[column] ? [[arabic, null]] : [];
  });
  return { ...row, ...Object.fromEntries(stranded) };
}

/**
 * Empties the sample's Arabic name, tagline and address wherever the owner has replaced the English,
 * so that the Arabic site shows the owner's English rather than a made-up company.
 */
export function withoutSampleArabic(content: Content): Content {
  return {
    ...content,
    site_settings: content.site_settings.map((row) => withoutStranded(row, sampleCompany)),
    contact_info: content.contact_info.map((row) => withoutStranded(row, sampleAddress)),
  };
}
