// What changed in stored rows from format 1 to format 2. The migrations make the same changes in SQL.
import { merge } from 'es-toolkit';
import { columnsOf, forEachTable } from '../../content/content-types.ts';
import { cleanContacts } from './clean-contacts.ts';
import { deepJsonAsText } from './deep-json.ts';
import { keptOffHome } from './home-links.ts';
import { withoutNullWords } from './null-words.ts';
import { withUnderscores } from './piece-names.ts';
import type { Step } from './step.ts';

const arabicColumns = forEachTable((table) =>
  Object.fromEntries(
    columnsOf(table).flatMap((field) =>
      (field.arabicOf ?? field.digestOf) ? [[field.column, null]] : [],
    ),
  ),
);

export const toFormat2: Step = {
  addedColumns: merge(arabicColumns, {
    blogs: { product_id: null, trade: null, publish_at: null, is_noindex: false },
    contact_form_submissions: {
      language: 'en',
      source: 'website',
      assignee_id: null,
      follow_up_on: null,
      replied_at: null,
      origin: null,
    },
    contact_info: { map_position: null },
    site_settings: {
      is_name_hidden: false,
      icon_url: null,
      accent_colour: null,
      founding_year: null,
      cr_number: null,
      vat_number: null,
      service_radius_km: null,
      payment_methods: null,
      google_verification: null,
      bing_verification: null,
      is_arabic_published: false,
      are_workshop_photos_held: false,
    },
    home_services: { service_id: null },
    maintenance_categories: { lead_time: null, price_from_fils: null, is_noindex: false },
    product_categories: {
      group_name: null,
      materials: null,
      lead_time: null,
      price_from_fils: null,
      publish_at: null,
      is_noindex: false,
    },
    maintenance_gallery: { added_by: null, is_draft: false },
    product_gallery: { added_by: null, is_draft: false },
    pages: { title: null, is_noindex: false },
    redirects: { has_end_slash: false },
  }),
  rewrite: (table, fields) =>
    [withoutNullWords, deepJsonAsText, withUnderscores, keptOffHome].reduce(
      (row, change) => change(table, row),
      cleanContacts(fields),
    ),
};
