// The parts that page models share. A model holds everything its view shows, ready to show.
import type { Href, Link } from '../../html/safe-href.ts';
import type { Language } from '../../i18n/i18n.ts';
import type { Picture } from '../../photos/picture.ts';
import { paths, type Path } from '../../routes/paths.ts';
import { formAnchor, type Trade } from '../../sales/enquiries/form.ts';
import { chatHref, internationalNumber } from '../company/phone.ts';
import { remembered } from '../remembered.ts';
import { headOf, type Head, type HeadSource } from '../seo/head.ts';
import { breadcrumbData, type Thing } from '../seo/structured-data.ts';
import type { SitemapEntry } from '../sitemap.ts';
import type { SiteContext } from './context.ts';

export interface Card extends Link {
  picture: Picture | undefined;
  text?: string | undefined;
}

export interface Titled<Item> {
  title: string;
  items: Item[];
}

/** The invitation to get in touch at the foot of a page. */
export interface Closing {
  title: string;
  text: string;
}

/** The ways to ask about this page's subject. */
export interface Enquire {
  quote: Href;
  call: Href | undefined;
  whatsApp: Href | undefined;
}

export interface PageFrame {
  /** In every language, this and the model's links are English paths. See `withArabicLinks`. */
  path: Path;
  /** The same page in the other language, while there is one. Its link needs `hreflang`. */
  otherLanguage?: { language: Language; href: Path };
  head: Head;
  structuredData: Thing[];
  /** From Home to this page; empty on pages without a breadcrumb. */
  trail: Link[];
  enquire: Enquire;
}

/** An address, and how to make its page. */
export interface Route<Page> {
  path: Path;
  /** Absent for a page that search engines should leave alone. */
  listing?: Omit<SitemapEntry, 'path'>;
  /** Other addresses that lead here. */
  formerPaths?: Path[];
  build: () => Page;
}

/** A published file that is made from the content and is not a page, such as the feed. */
export interface SiteFile {
  path: Path;
  text: string;
}

interface FrameSource extends HeadSource {
  /** The breadcrumb after Home, ending with this page. */
  trail: Link[];
  /** What a visitor who gets in touch from here is asking about, as the enquiry stores it: in English. */
  subject?: string;
  /** The subject's own page, where that is not this one. */
  subjectPath?: Path;
  /** The title of the project or post that this page shows, for the enquiry to record. */
  about?: string;
  /** What a WhatsApp message starts with, in place of the request for a quote. */
  greeting?: string;
}

export const trades: Record<Path, Trade> = {
  [paths.pallets]: 'shipping',
  [paths.packaging]: 'shipping',
  [paths.fireDoors]: 'doors',
  [paths.fitOuts]: 'fit-outs',
};

/** The link's #fragment makes the form show a trade's own questions, even without JavaScript. */
export function quoteHref({
  path,
  subject,
  subjectPath = path,
  about,
}: Pick<FrameSource, 'path' | 'subject' | 'subjectPath' | 'about'>): Href {
  if (path === paths.contact) return `#${formAnchor()}`;
  const query = new URLSearchParams({
    ...(subject && { product: subject }),
    from: path,
    ...(about && { about }),
  });
  return `${paths.contact}?${query.toString()}#${formAnchor(trades[subjectPath], Boolean(about))}`;
}

const chatNumber = remembered(({ company }: SiteContext) =>
  internationalNumber(company.whatsAppNumber ?? ''),
);

/** The greeting is one line, which the site's script may replace. The page's address follows it. */
export function whatsAppFrom(
  context: SiteContext,
  path: Path,
  title: string,
  greeting?: string,
): Href | undefined {
  const { i18n, urlOf } = context;
  const words =
    greeting || i18n.t('Hello, I am writing from this page of your website: {title}', { title });
  return chatHref(chatNumber(context), `${words.replace(/\s+/g, ' ')}\n${urlOf(path)}`);
}

export function pageFrame(context: SiteContext, source: FrameSource): PageFrame {
  const { i18n } = context;
  const trail =
    source.trail.length > 0 ? [{ label: i18n.t('Home'), href: paths.home }, ...source.trail] : [];
  const title = source.path === paths.home ? i18n.t('Home') : (trail.at(-1)?.label ?? source.name);
  const greeting =
    source.greeting ??
    (source.subject && i18n.t('Hello, I would like a quote for: {subject}', { subject: title }));
  return {
    path: source.path,
    head: headOf(context, source),
    structuredData: breadcrumbData(context, trail),
    trail,
    enquire: {
      quote: quoteHref(source),
      call: context.company.phone?.href,
      whatsApp: whatsAppFrom(context, source.path, title, greeting),
    },
  };
}

export function withData<Frame extends PageFrame>(
  frame: Frame,
  more: (head: Head) => Thing[],
): Frame {
  return { ...frame, structuredData: [...more(frame.head), ...frame.structuredData] };
}
