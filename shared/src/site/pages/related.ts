// What a page shows of other rows that are about its subject.
import { remembered } from '../remembered.ts';
import type { SiteContext } from './context.ts';
import { downloadDateKeys, downloadsFor, type Download } from './downloads.ts';
import { projectCards, projectCardSources, type ProjectShelf } from './project-cards.ts';
import { reviewsFor, reviewSources, type Review } from './reviews.ts';
import { subjectKey, type Subject } from './subject.ts';

export interface Related {
  projects: ProjectShelf | undefined;
  reviews: Review[];
  downloads: Download[];
}

export const relatedTo = remembered((context: SiteContext, subject: Subject): Related => {
  return {
    projects: projectCards(context, subject),
    reviews: reviewsFor(context, subject),
    downloads: downloadsFor(context, subject),
  };
}, subjectKey);

/** Those rows, by `dateKey`. */
export const relatedSources = remembered((context: SiteContext, subject: Subject): string[] => {
  return [projectCardSources, reviewSources, downloadDateKeys].flatMap((sourcesOf) =>
    sourcesOf(context, subject),
  );
}, subjectKey);
