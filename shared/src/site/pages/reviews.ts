// Customers' own words, for Home and for the page of whatever they are about.
import { byPosition } from '../../content/order.ts';
import type { Row } from '../../content/rows.ts';
import type { Link } from '../../html/safe-href.ts';
import { projectPath } from '../../routes/paths.ts';
import { withoutQuoteMarks } from '../../text/quote-marks.ts';
import { remembered } from '../remembered.ts';
import type { SiteContext } from './context.ts';
import { subjectKey, type Subject } from './subject.ts';

type Testimonial = Row<'testimonials'>;

export interface Review {
  id: string;
  /** Plain text with its line breaks. The view adds the quotation mark. */
  quote: string;
  name: string;
  /** The published project or product that it is about, unless that is the page it is on. */
  about: Link | undefined;
  source: Link | undefined;
}

const reviewsPerPage = 60;

const inOrder = remembered(({ content }: SiteContext) =>
  content.testimonials.toSorted(byPosition()),
);

/** Those that name the subject come first, then those of the projects that show it. */
const rowsFor = remembered((context: SiteContext, subject: Subject | undefined): Testimonial[] => {
  const rows = inOrder(context);
  if (!subject) return rows;
  if (subject.kind === 'service') return [];
  if (subject.kind === 'project') return rows.filter((row) => row.project_id === subject.id);

  const isPage = subject.kind === 'page';
  const showing = new Set<string | null>(
    context.content.project_subjects
      .filter((row) => (isPage ? row.trade === subject.name : row.product_id === subject.id))
      .map((row) => row.project_id),
  );
  const own = isPage ? [] : rows.filter((row) => row.product_id === subject.id);
  return [...new Set([...own, ...rows.filter((row) => showing.has(row.project_id))])];
}, subjectKey);

function aboutOf(context: SiteContext, row: Testimonial, page?: Subject): Link | undefined {
  if (page?.kind === 'project') return undefined;
  const project = context.content.projects.find(({ id }) => id === row.project_id);
  if (project) return { label: project.title.trim(), href: projectPath(project.slug) };
  const product = context.catalogue.listed.find(({ id }) => id === row.product_id);
  return product && !page ? { label: product.name, href: product.path } : undefined;
}

/** Only a web page counts. A phone number or an email address there would be the customer's. */
function sourceOf({ href: hrefOf, i18n }: SiteContext, row: Testimonial): Link | undefined {
  const href = hrefOf(row.source_url);
  if (href === undefined || !/^(https?:|\/)/.test(href)) return undefined;
  const site = URL.parse(href)?.hostname.replace(/^www\./, '');
  return { label: site ? i18n.t('Read it on {site}', { site }) : i18n.t('See the original'), href };
}

/** The reviews that suit a subject, best first. With no subject they are Home's: all of them. */
export const reviewsFor = remembered((context: SiteContext, subject?: Subject): Review[] => {
  return rowsFor(context, subject)
    .slice(0, reviewsPerPage)
    .map((row) => ({
      id: row.id,
      quote: withoutQuoteMarks(row.quote).replace(/[^\S\n]*\n\s*\n\s*/g, '\n\n'),
      name: row.name.trim().replace(/^[\p{Pd}~]+\s*(?=\p{L})/u, ''),
      about: aboutOf(context, row, subject),
      source: sourceOf(context, row),
    }));
}, subjectKey);

/** The `dateKey`s of those reviews, for a page's date in the sitemap. */
export function reviewSources(context: SiteContext, subject?: Subject): string[] {
  return rowsFor(context, subject).map(({ id }) => `testimonials/${id}`);
}
