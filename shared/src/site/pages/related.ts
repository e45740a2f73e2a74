// What a page shows of other rows that are about its subject.
import type { SiteContext } from './context.ts';
import { downloadDateKeys, downloadsFor, type Download } from './downloads.ts';
import { projectCards, projectCardSources, type ProjectShelf } from './project-cards.ts';
import { reviewsFor, reviewSources, type Review } from './reviews.ts';
import type { Subject } from './subject.ts';

export interface Related {
  projects: ProjectShelf | undefined;
  reviews: Review[];
  downloads: Download[];
}

export function relatedTo(context: SiteContext, subject: Subject): Related {
  return {
    projects: projectCards(context, subject),
    reviews: reviewsFor(context, subject),
    downloads: downloadsFor(context, subject),
  };
}

/** Those rows, by `dateKey`. */
export function relatedSources(context: SiteContext, subject: Subject): string[] {
  return [projectCardSources, reviewSources, downloadDateKeys].flatMap((sourcesOf) =>
    sourcesOf(context, subject),
  );
}
