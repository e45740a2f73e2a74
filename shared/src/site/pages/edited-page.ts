// A fixed page as it has been edited. Each text comes from `page_content`, or else from `pages`, or
// else from the page's defaults.
import { ownPath } from '../../content/own-path.ts';
import { jsonAliases, withSpellings } from '../../content/aliases.ts';
import { asObject, asObjects, storedJson, type StoredObject } from '../../content/stored-json.ts';
import { safeHref, type Link } from '../../html/safe-href.ts';
import { plainText, type SafeHtml } from '../../html/safe-html.ts';
import { english, type Message } from '../../i18n/i18n.ts';
import type { Picture } from '../../photos/picture.ts';
import { paths, type Path } from '../../routes/paths.ts';
import { directionOf } from '../../text/direction.ts';
import { firstText, lines, shorten, textOrDefault } from '../../text/stored-text.ts';
import { remembered } from '../remembered.ts';
import { automaticDescriptionLimit } from '../seo/automatic-text.ts';
import { canonicalOf, searchText } from '../seo/head.ts';
import { questionsData, serviceData } from '../seo/structured-data.ts';
import type { SiteContext } from './context.ts';
import type { Question, WrittenPage } from './copy/definition.ts';
import { defaultsTranslated, type Said } from './copy/stored-defaults.ts';
import { copyIn, wordsIn } from './copy/in-language.ts';
import { pageGallery, type GalleryItem } from './gallery.ts';
import { pageFrame, withData, type Closing, type PageFrame, type Route } from './page.ts';

export interface Hero {
  headline: string;
  subheadline: string | undefined;
  description: string | undefined;
  picture: Picture | undefined;
  button: Link | undefined;
}

export interface Item {
  title: string;
  text: string | undefined;
}

/** The part of a page model that every fixed page has. */
export interface FixedPage extends PageFrame {
  hero: Hero;
  faq: Question[];
}

export interface EditedPage<Key extends string> {
  /** The page as a step of a breadcrumb. */
  link: Link;
  common: () => FixedPage;
  /** The same, for a page that offers a service in these places. */
  service: (areas?: Message[]) => FixedPage;
  /** `stored` is what `pages` says of the same piece, if anything. */
  text: (key: Key, stored?: unknown) => string;
  list: (key: Key) => Item[];
  html: (key: Key) => SafeHtml | undefined;
  closing: () => Closing;
  gallery: () => GalleryItem[];
  section: (column: 'services' | 'products' | 'blog') => StoredObject;
  /**
   * Its line in the sitemap, given any other rows it shows, by `dateKey`. It has none if its
   * canonical address is another page's; a later page of a list gives its own `path`, and has one.
   */
  listing: (otherSources?: string[], path?: Path) => Route<never>['listing'];
}

function itemOf(line: string): Item {
  const [, title = line, text] = /^(.{1,60}?): (.+)$/.exec(line) ?? [];
  return { title, text };
}

function questionsOf(stored: unknown, said: Said): Question[] | undefined {
  if (!Array.isArray(stored)) return undefined;
  return asObjects(stored).flatMap((item) => {
    const question = said(item['question']);
    const answer = said(item['answer']);
    return question && answer ? { question, answer } : [];
  });
}

/** Every page of a long list has the same frame. */
const onceFor = remembered((_context: SiteContext, common: () => FixedPage) => common());

export const storedPage = remembered(({ content }: SiteContext, name: string) => ({
  row: content.pages.find(({ page_name }) => page_name === name),
  pieces: content.page_content.filter(({ page_slug }) => page_slug === name),
}));

export const editedPage = remembered(
  <Key extends string>(context: SiteContext, written: WrittenPage<Key>): EditedPage<Key> => {
    const page = copyIn(context.i18n, written, context.company);
    const { row, pieces } = storedPage(context, page.name);
    const said = defaultsTranslated(context, written, page);
    const piece = (key: string): string | undefined =>
      said(pieces.find(({ section_identifier }) => section_identifier === key)?.content_value);
    const json = (column: 'hero' | 'faq' | 'services' | 'products' | 'blog'): unknown =>
      storedJson(row?.[column]);
    const link = { label: page.label, href: page.path };
    const canonical = canonicalOf(context.siteUrl, page.path, firstText(row?.seo_canonical_url));
    const text = (key: string, stored?: unknown): string =>
      firstText(piece(key), said(stored), page.pieces[key]?.text) ?? '';

    function heroOf(stored: StoredObject): Hero {
      const headline = piece('hero_title') ?? said(stored['headline']) ?? page.hero.headline;
      const label = firstText(stored['button_text']);
      const href = context.href(safeHref(firstText(stored['button_link'])) ?? paths.about);
      const alt = firstText(stored['background_image_alt']) ?? headline;
      return {
        headline,
        subheadline: said(textOrDefault([stored['subheadline']], page.hero.subheadline)),
        description: said(
          textOrDefault([piece('hero_description'), stored['description']], page.hero.description),
        ),
        picture: context.picture(stored['background_image'], alt),
        button: label && href ? { label, href } : undefined,
      };
    }

    /**
     * In Arabic, the page's own words stand in for an untranslated description. The default
     * description does not, since the owner may have replaced it for being untrue.
     */
    function descriptionOf({ description, subheadline, headline }: Hero): string {
      const stored = piece('meta_description') ?? said(row?.seo_description);
      if (stored === undefined || context.language === 'en') return stored ?? page.seo.description;
      const shown = [description, plainText(text('body')), subheadline, headline];
      const arabic = shown.find((words = '') => directionOf(words) === 'rtl') ?? '';
      return searchText(context, stored, shorten(arabic, automaticDescriptionLimit(page.path)));
    }

    function common(subject?: string): FixedPage {
      const storedHero = withSpellings(jsonAliases.hero, asObject(json('hero')));
      const hero = heroOf(storedHero);
      const frame = pageFrame(context, {
        path: page.path,
        name: page.seo.title,
        seoTitle: said(row?.seo_title),
        description: descriptionOf(hero),
        keywords: firstText(piece('keywords'), said(row?.seo_keywords), page.seo.keywords),
        canonical,
        imageUrl: firstText(storedHero['background_image']),
        imageAlt: firstText(row?.seo_image_alt, hero.picture?.alt),
        trail: page.path === paths.home ? [] : [link],
        subject,
      });
      const faq = questionsOf(json('faq'), said) ?? page.faq ?? [];
      return { ...withData(frame, () => questionsData(faq)), hero, faq };
    }

    const sources = [
      `pages/${row?.id}`,
      `page_gallery/${row?.id}`,
      ...pieces.map(({ id }) => `page_content/${id}`),
    ];
    return {
      link,
      common: () => onceFor(context, common),
      service(areas) {
        const description = piece('structured_data_description');
        return withData(common(wordsIn(english, written.label)), (head) => [
          serviceData(context, head, {
            name: page.label,
            description,
            areas: areas?.map((area) => context.i18n.t(area)),
          }),
        ]);
      },
      text,
      list: (key) => lines(text(key)).map(itemOf),
      html: (key) => context.html(text(key)),
      closing: () => ({ title: text('closing_title'), text: text('closing_text') }),
      gallery: () => pageGallery(context, page.name, page.label),
      section: (column) => asObject(json(column)),
      listing: (others = [], path = page.path) =>
        path === page.path && ownPath(canonical, context.siteUrl) !== path
          ? undefined
          : { ...page.sitemap, changedAt: context.changedAt([...sources, ...others]) },
    };
  },
  ({ name }) => name,
);
