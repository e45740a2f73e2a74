// Every page works without these. Each looks for its markup, and does nothing if it is absent.
import { enhanceDrawer } from './drawer.ts';
import { enhanceDropdown } from './dropdown.ts';
import { showPlaceholdersOnFailure } from './failed-pictures.ts';
import { enhanceHeader } from './header.ts';
import { enhanceLightbox } from './lightbox.ts';
import { enhanceNotFound } from './not-found.ts';

export function enhancePage(): void {
  enhanceHeader();
  enhanceDropdown();
  enhanceDrawer();
  enhanceLightbox();
  enhanceNotFound();
  showPlaceholdersOnFailure();
}
