// The whole app of the `photos` role. Each section has the address of the one that it stands in for,
// so the installed app's shortcut and the links to unsent work serve every role.
import { i18n } from '@joinery/shared/i18n/i18n';
import { lazyPart } from '../ui/lazy-part.ts';
import type { Section } from './sections.ts';

export const workshopSections: Section[] = [
  {
    path: 'product-gallery',
    group: 'product-gallery',
    title: i18n.t('Camera'),
    description: i18n.t('It works with no signal. Everything is sent once there is one.'),
    Screen: lazyPart(async () => (await import('../sections/catalogue/camera.tsx')).Camera),
  },
  {
    path: 'photos',
    group: 'photos',
    title: i18n.t('My Photos'),
    description: i18n.t('The photos that you have added. Tap one to change it.'),
    Screen: lazyPart(async () => (await import('../sections/photos/photos.tsx')).Photos),
  },
  {
    path: 'projects',
    group: 'projects',
    title: i18n.t('My Jobs'),
    description: i18n.t(
      'Each goes on the website once it is approved. Until then you can change it.',
    ),
    Screen: lazyPart(
      async () => (await import('../sections/projects/own-projects.tsx')).OwnProjects,
    ),
  },
];
