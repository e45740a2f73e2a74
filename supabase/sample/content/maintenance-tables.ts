import { articleHtml } from './article.ts';
import { galleryRows, illustratedRow, type SampleTable } from './illustrated-row.ts';
import { maintenanceServices } from './maintenance-services.ts';

export function maintenanceTables(): SampleTable[] {
  const services = maintenanceServices.map((service) => ({ ...service, id: crypto.randomUUID() }));
  const categories = services.map((service) =>
    illustratedRow(
      {
        id: service.id,
        category_name: service.category,
        category_slug: service.slug,
        service_name: service.name,
        seo_title: `${service.name} in Bahrain`,
        seo_description: service.summary,
        seo_keywords: service.keywords,
      },
      service.drawing,
      'category_image_url',
    ),
  );
  const details = services.map((service) => ({
    values: {
      category_id: service.id,
      description: articleHtml(service, 'What we do', 'Booking a visit'),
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
