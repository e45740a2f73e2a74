import { articleHtml } from './article.ts';
import { galleryRows, illustratedRow, type SampleTable } from './illustrated-row.ts';
import { maintenanceServices } from './maintenance-services.ts';

export function maintenanceTables(): SampleTable[] {
  const services = maintenanceServices.map((service) => ({ ...service, id: crypto.randomUUID() }));
  const categories = services.map(({ arabic, ...service }) =>
    illustratedRow(
      {
        id: service.id,
        category_name: service.category,
        category_slug: service.slug,
        service_name: service.name,
        seo_title: `${service.name} in Bahrain`,
        seo_description: service.summary,
        seo_keywords: service.keywords,
        category_name_ar: arabic.category,
        service_name_ar: arabic.name,
        seo_title_ar: `${arabic.name} في البحرين`,
        seo_description_ar: arabic.summary,
        seo_keywords_ar: arabic.keywords,
      },
      service.drawing,
      'category_image_url',
    ),
  );
  const details = services.map((service) => ({
    values: {
      category_id: service.id,
      description: articleHtml(service, 'What we do', 'Booking a visit'),
      description_ar: articleHtml(service.arabic, 'ما نقوم به', 'حجز زيارة'),
    },
  }));

  return [
    { table: 'maintenance_categories', rows: categories },
    { table: 'maintenance_category_details', rows: details },
    {
      table: 'maintenance_gallery',
      rows: services.flatMap(({ id, gallery = [] }) => galleryRows({ category_id: id }, gallery)),
    },
  ];
}
