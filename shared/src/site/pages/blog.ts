import { byNewestPost } from '../../content/order.ts';
import type { Row } from '../../content/rows.ts';
import type { Href } from '../../html/safe-href.ts';
import { plainText, type SafeHtml } from '../../html/safe-html.ts';
import type { Picture } from '../../photos/picture.ts';
import { paths, postPath, type Path } from '../../routes/paths.ts';
import { firstText, shorten } from '../../text/stored-text.ts';
import { articleData } from '../seo/structured-data.ts';
import type { SiteContext } from './context.ts';
import { wordsIn } from './copy/in-language.ts';
import { blogCopy } from './copy/listings.ts';
import { editedPage, type FixedPage } from './edited-page.ts';
import type { PostCard } from './home-cards.ts';
import { pageFrame, withData, type PageFrame, type Route } from './page.ts';

type Post = Row<'blogs'>;

export interface BlogPage extends FixedPage {
  kind: 'blog';
  posts: PostCard[];
  paging: { number: number; total: number; newer: Href | undefined; older: Href | undefined };
}

export interface PostPage extends PageFrame {
  kind: 'post';
  title: string;
  date: string | undefined;
  author: string | undefined;
  excerpt: string | undefined;
  picture: Picture | undefined;
  /** The short text, when there is also a body. */
  introduction: SafeHtml | undefined;
  body: SafeHtml | undefined;
  secondPicture: Picture | undefined;
}

const postsPerPage = 12;
const summaryLimit = 160;

function summaryOf(post: Post): string | undefined {
  const summary = firstText(post.excerpt) ?? plainText(firstText(post.content, post.body_content));
  return summary === '' ? undefined : shorten(summary, summaryLimit);
}

/** With no featured picture, the secondary one takes its place. */
function picturesOf(post: Post): [url: string, alt: string][] {
  const both = [
    [firstText(post.featured_image_url), firstText(post.alt_text)],
    [firstText(post.image_url), firstText(post.image_alt, post.alt_text)],
  ];
  return both.flatMap(([url, alt = post.title]) => (url === undefined ? [] : [[url, alt]]));
}

function postPage(context: SiteContext, post: Post, changedAt: string | undefined): PostPage {
  const { title } = post;
  const path = postPath(post.slug);
  const [first, second] = picturesOf(post);
  const [short, full] = [post.content, post.body_content].map((stored) =>
    context.html(firstText(stored)),
  );
  const byline = { title, date: firstText(post.date), author: firstText(post.author) };
  const frame = pageFrame(context, {
    path,
    name: title,
    seoTitle: firstText(post.seo_title),
    description: firstText(post.seo_description) ?? summaryOf(post) ?? title,
    keywords: firstText(post.seo_keywords),
    imageUrl: first?.[0],
    imageAlt: first?.[1],
    type: 'article',
    trail: [
      { label: wordsIn(context.i18n, blogCopy.label), href: blogCopy.path },
      { label: title, href: path },
    ],
  });
  return {
    ...withData(frame, (head) => [articleData(context, head, { ...byline, changedAt })]),
    ...byline,
    kind: 'post',
    excerpt: firstText(post.excerpt),
    picture: first && context.picture(...first),
    introduction: full && short !== full ? short : undefined,
    body: full ?? short,
    secondPicture: second && context.picture(...second),
  };
}

function postCard(context: SiteContext, post: Post): PostCard {
  const [first] = picturesOf(post);
  return {
    label: post.title,
    href: postPath(post.slug),
    text: summaryOf(post),
    date: firstText(post.date),
    picture: first && context.picture(...first),
  };
}

function indexPath(number: number): Path {
  return number === 1 ? paths.blog : `${paths.blog}/page/${number}`;
}

function indexRoutes(context: SiteContext, posts: Post[]): Route<BlogPage>[] {
  const { i18n } = context;
  const page = editedPage(context, blogCopy);
  const total = Math.max(1, Math.ceil(posts.length / postsPerPage));
  return Array.from({ length: total }, (_, index) => {
    const number = index + 1;
    const path = indexPath(number);
    const shown = posts.slice(index * postsPerPage, number * postsPerPage);
    const newer = number > 1 ? indexPath(number - 1) : undefined;
    const older = number < total ? indexPath(number + 1) : undefined;
    return {
      path,
      listing: page.listing(
        shown.map(({ id }) => `blogs/${id}`),
        path,
      ),
      formerPaths: [`${paths.blog}/page/${number}`],
      build() {
        const first = page.common();
        const { title, description } = first.head;
        const laterHead = {
          title: i18n.t('Page {number}: {title}', { number, title }),
          description: i18n.t('Page {number}. {description}', { number, description }),
          canonical: context.siteUrl + path,
        };
        return {
          ...first,
          kind: 'blog',
          path,
          head: { ...first.head, ...(number > 1 && laterHead) },
          posts: shown.map((post) => postCard(context, post)),
          paging: { number, total, newer, older },
        };
      },
    };
  });
}

export function blogRoutes(context: SiteContext): Route<BlogPage | PostPage>[] {
  const posts = context.content.blogs.toSorted(byNewestPost);
  const postRoutes = posts.map((post): Route<PostPage> => {
    const changedAt = context.changedAt([`blogs/${post.id}`]);
    return {
      path: postPath(post.slug),
      listing: { frequency: 'monthly', priority: 0.5, changedAt },
      build: () => postPage(context, post, changedAt),
    };
  });
  return [...indexRoutes(context, posts), ...postRoutes];
}
