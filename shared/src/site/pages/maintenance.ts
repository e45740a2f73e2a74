import { paths } from '../../routes/paths.ts';
import type { CatalogueEntry } from '../catalogue/entry.ts';
import { servicesIn } from '../catalogue/services.ts';
import { remembered } from '../remembered.ts';
import { serviceData } from '../seo/structured-data.ts';
import type { SiteContext } from './context.ts';
import { maintenanceCopy } from './copy/listings.ts';
import { editedPage, type FixedPage } from './edited-page.ts';
import { entryCard, entryListing, entryPage, type EntryPage } from './entry-page.ts';
import { withData, type Card, type Closing, type Route } from './page.ts';

export interface MaintenancePage extends FixedPage {
  kind: 'maintenance';
  services: Card[];
  closing: Closing;
}

export interface ServicePage extends EntryPage {
  kind: 'service';
}

const serviceRoute = remembered(
  (context: SiteContext, service: CatalogueEntry): Route<ServicePage> => {
    const { i18n, company } = context;
    const family = {
      kind: 'service' as const,
      parent: editedPage(context, maintenanceCopy).link,
      pitch: (name: string) =>
        i18n.t('{name}: a maintenance service in Bahrain from {company}.', {
          name,
          company: company.name,
        }),
    };
    return {
      path: service.path,
      listing: entryListing(context, service, family),
      formerPaths: [`${paths.maintenance}/${service.id}`],
      build: () => ({
        ...withData(entryPage(context, service, family), (head) => [
          serviceData(context, head, { name: service.itemName ?? service.name, entry: service }),
        ]),
        kind: 'service',
      }),
    };
  },
  ({ path }) => path,
);

export function maintenanceRoutes(context: SiteContext): Route<MaintenancePage | ServicePage>[] {
  const services = servicesIn(context);
  const page = editedPage(context, maintenanceCopy);
  const list: Route<MaintenancePage> = {
    path: maintenanceCopy.path,
    listing: page.listing(services.flatMap((service) => service.sources)),
    build: () => ({
      ...page.service(),
      kind: 'maintenance',
      services: services.map((service) => entryCard(context, service)),
      closing: page.closing(),
    }),
  };
  return [list, ...services.map((service) => serviceRoute(context, service))];
}
