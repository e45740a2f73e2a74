import { paths } from '@joinery/shared/routes/paths';
import type { Chrome } from '@joinery/shared/site/pages/chrome';
import type { PageFrame } from '@joinery/shared/site/pages/page';
import { useLingui } from '@lingui/react';
import type { CSSProperties, ReactNode } from 'react';
import { Icon, IconButton } from '../parts/icon.tsx';
import { Image } from '../parts/picture.tsx';
import { ReachLink } from '../parts/reach-link.tsx';
import { HeaderMenu } from './header-menu.tsx';
import { LanguageSwitch } from './language-switch.tsx';

/** In pixels. A longer name takes smaller type and more lines, rather than the menu's room. */
const widestName = 220;
/** In pixels, what the narrowest phone leaves for the logo and the name. */
const roomBesideSwitch = 135;

/** About how many letters the longer line has, when the name is set in two. */
function lettersInLine(name: string): number {
  const words = name.split(/\s+/);
  return Math.min(
    ...words.map((_word, index) =>
      Math.max(words.slice(0, index).join(' ').length, words.slice(index).join(' ').length),
    ),
  );
}

export function Header({ chrome, page }: { chrome: Chrome; page: PageFrame }): ReactNode {
  const { i18n } = useLingui();
  const { company } = chrome;
  const { logo, isNameHidden } = chrome.brand;
  const letters = isNameHidden ? 0 : lettersInLine(company.name);
  // In pixels, as `header.css` sizes the logo. A small laptop's menu leaves about 190.
  const widestLogo = isNameHidden ? 224 : 160;
  const logoWidth = logo ? Math.min(widestLogo, (40 * logo.width) / logo.height) : 28;
  // A name can shrink to fit, but a logo cannot, so one that stands alone needs some room to spare.
  const brandWidth = logoWidth + (isNameHidden ? 40 : Math.min(10 * letters, widestName));
  const isCrowded = page.otherLanguage !== undefined && brandWidth > roomBesideSwitch;
  const nameStyle: CSSProperties & { '--letters': number } = { '--letters': letters };
  return (
    <header className={isCrowded ? 'site-header crowded' : 'site-header'}>
      <a className="skip-link button" href="#main">
        {i18n.t('Skip to content')}
      </a>
      <div className="top-bar">
        <p dir="auto">{company.tagline}</p>
        {company.topBarPhones.map((phone) => (
          <ReachLink key={phone.label} reach={phone} />
        ))}
        <a className="top-bar-search" href={paths.search}>
          <Icon name="search" />
          {i18n.t('Search')}
        </a>
        <LanguageSwitch to={page.otherLanguage} />
      </div>
      <div className={brandWidth > 180 ? 'header-bar wide-brand' : 'header-bar'}>
        <a className="brand" href={paths.home}>
          {logo ? (
            <Image picture={logo} sizes={`${widestLogo}px`} loading="eager" />
          ) : (
            <Icon name="dovetail" />
          )}
          {!isNameHidden && (
            <span style={nameStyle}>
              <bdi>{company.name}</bdi>
            </span>
          )}
        </a>
        <HeaderMenu items={chrome.navigation.header} brandWidth={brandWidth} path={page.path} />
        <a className="button header-quote" href={page.enquire.quote}>
          {i18n.t('Get a Quote')}
        </a>
        <LanguageSwitch to={page.otherLanguage} />
        <a className="icon-button" href={paths.search} aria-label={i18n.t('Search')}>
          <Icon name="search" />
        </a>
        {chrome.navigation.drawer.length > 0 && (
          <IconButton icon="menu" popoverTarget="drawer" label={i18n.t('Open menu')} />
        )}
      </div>
    </header>
  );
}
