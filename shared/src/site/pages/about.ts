import { byPosition } from '../../content/order.ts';
import type { SafeHtml } from '../../html/safe-html.ts';
import type { Picture } from '../../photos/picture.ts';
import { firstText } from '../../text/stored-text.ts';
import type { SiteContext } from './context.ts';
import { aboutCopy } from './copy/about.ts';
import { editedPage, type FixedPage, type Item } from './edited-page.ts';
import type { Closing, Route, Titled } from './page.ts';

export interface Member {
  id: string;
  name: string;
  role: string;
  bio: string;
  picture: Picture | undefined;
}

export interface AboutPage extends FixedPage {
  kind: 'about';
  story: SafeHtml | undefined;
  facts: Titled<Item>;
  team: Titled<Member>;
  closing: Closing;
}

export function aboutRoute(context: SiteContext): Route<AboutPage> {
  const { i18n } = context;
  const page = editedPage(context, aboutCopy);
  const team = context.content.about_team.toSorted(byPosition());

  function member(row: (typeof team)[number]): Member {
    const name = firstText(row.name) ?? i18n.t('Team Member');
    return {
      id: row.id,
      name,
      role: firstText(row.role) ?? i18n.t('Team Member'),
      bio: firstText(row.bio) ?? i18n.t('Bio information not available.'),
      picture: context.picture(row.image_url, firstText(row.alt_text) ?? name),
    };
  }

  return {
    path: aboutCopy.path,
    listing: page.listing(team.map(({ id }) => `about_team/${id}`)),
    build: () => ({
      ...page.common(),
      kind: 'about',
      story: page.html('story'),
      facts: { title: page.text('facts_title'), items: page.list('facts') },
      team: { title: page.text('team_title'), items: team.map(member) },
      closing: page.closing(),
    }),
  };
}
