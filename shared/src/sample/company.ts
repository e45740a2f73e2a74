// What the sample says of its company, by column. The site needs to know it from the owner's words.
import { arabicColumn } from '../content/content-types.ts';
import type { Fields } from '../content/rows.ts';
import type { Content } from '../content/snapshot.ts';
import { sampleCompanyName } from '../content/starting-values.ts';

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
