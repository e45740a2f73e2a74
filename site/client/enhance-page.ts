// Progressive enhancements: every page works without them. Each does nothing if its markup is
// absent.
import { enhanceDrawer } from './drawer.ts';
import { enhanceDropdowns } from './dropdown.ts';
import { watchPictures } from './pictures.ts';
import { enhanceHeader } from './header.ts';
import { enhanceLanguageSwitch } from './language-switch.ts';
import { hideLegacyQueries } from './legacy-queries.ts';
import { enhanceLightbox } from './lightbox.ts';
import { enhanceMap } from './map.ts';
import { enhanceNotFound } from './not-found.ts';
import { keepOrigin } from './origin.ts';
import { enhanceProductFilter } from './product-filter.ts';
import { enhanceSearch } from './search/enhance.ts';
import { enhanceShare } from './share.ts';
import { enhanceToasts } from './toast.ts';
import { nameCampaign } from './whatsapp.ts';

/** Few pages have the form, so only they load its script. If that fails, the form posts itself. */
function enhanceEnquiryForm(): void {
  const form = document.querySelector<HTMLFormElement>('form.enquiry');
  if (form) void import('./enquiry/send.ts').then((script) => script.enhanceEnquiryForm(form));
}

export function enhancePage(): void {
  keepOrigin();
  nameCampaign();
  enhanceHeader();
  enhanceLanguageSwitch();
  enhanceDropdowns();
  enhanceDrawer();
  enhanceLightbox();
  enhanceProductFilter();
  enhanceMap();
  enhanceEnquiryForm();
  enhanceSearch();
  enhanceShare();
  enhanceToasts();
  enhanceNotFound();
  hideLegacyQueries();
  watchPictures();
}
