import { chunk } from 'es-toolkit';
import type { Href, Link } from '../../html/safe-href.ts';
import type { SafeHtml } from '../../html/safe-html.ts';
import type { Picture } from '../../photos/picture.ts';
import { paths, postPath, type Path } from '../../routes/paths.ts';
import { firstText } from '../../text/stored-text.ts';
import { remembered } from '../remembered.ts';
import { searchText } from '../seo/head.ts';
import { articleData } from '../seo/structured-data.ts';
import type { SiteContext } from './context.ts';
import { wordsIn } from './copy/in-language.ts';
import { blogCopy } from './copy/listings.ts';
import { editedPage, type FixedPage } from './edited-page.ts';
import type { PostCard } from './home-cards.ts';
import { pageFrame, withData, type PageFrame, type Route } from './page.ts';
import { newestPosts, picturesOf, postCard, summaryOf, type Post } from './post-cards.ts';
import { postSubject } from './post-subject.ts';
import { reviewsFor, type Review } from './reviews.ts';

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
  /** The product or trade that the page's quote button asks about. */
  about: Link | undefined;
  reviews: Review[];
}

const postsPerPage = 12;

function postPage(context: SiteContext, post: Post, changedAt: string | undefined): PostPage {
  const { title } = post;
  const path = postPath(post.slug);
  const [first, second] = picturesOf(post);
  const [short, full] = [post.content, post.body_content].map((stored) =>
    context.html(firstText(stored)),
  );
  const byline = { title, date: firstText(post.date), author: firstText(post.author) };
  const named = postSubject(context, post.product_id, post.trade);
  const frame = pageFrame(context, {
    path,
    name: title,
    seoTitle: firstText(post.seo_title),
    description: searchText(context, firstText(post.seo_description), summaryOf(post) ?? title),
    keywords: firstText(post.seo_keywords),
    imageUrl: first?.[0],
    imageAlt: first?.[1],
    type: 'article',
    trail: [
      { label: wordsIn(context.i18n, blogCopy.label), href: blogCopy.path },
      { label: title, href: path },
    ],
    ...(named && {
      about: title,
      subject: named.recordedAs,
      subjectPath: named.link.href,
      greeting: context.i18n.t('Hello, I would like a quote for: {subject}', {
        subject: named.link.label,
      }),
    }),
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
    about: named?.link,
    reviews: named ? reviewsFor(context, named.subject) : [],
  };
}

function indexPath(number: number): Path {
  return number === 1 ? paths.blog : `${paths.blog}/page/${number}`;
}

const indexRoute = remembered(
  (context: SiteContext, number: number, total: number, shown: Post[]): Route<BlogPage> => {
    const { i18n } = context;
    const page = editedPage(context, blogCopy);
    const path = indexPath(number);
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
          canonical: context.urlOf(path),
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
  },
);

const postRoute = remembered(
  (context: SiteContext, post: Post): Route<PostPage> => {
    const changedAt = context.changedAt([`blogs/${post.id}`]);
    return {
      path: postPath(post.slug),
      listing: { frequency: 'monthly', priority: 0.5, changedAt },
      build: () => postPage(context, post, changedAt),
    };
  },
  ({ id }) => id,
);

export function blogRoutes(context: SiteContext): Route<BlogPage | PostPage>[] {
  const posts = newestPosts(context);
  const lists = posts.length > 0 ? chunk(posts, postsPerPage) : [[]];
  return [
    ...lists.map((shown, index) => indexRoute(context, index + 1, lists.length, shown)),
    ...posts.map((post) => postRoute(context, post)),
  ];
}
