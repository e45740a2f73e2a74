// The site's pictures, from one publish to the next. Each that `named-files.ts` finds is shipped, whether
// or not a page shows it, so that a static host's next build can copy it.
import { join } from 'node:path';
import { centre, focusOf, type Focus } from '@joinery/shared/photos/focus';
import type { PictureSource } from '@joinery/shared/photos/picture';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { reasonFor } from '@joinery/shared/text/reasons';
import { shorten } from '@joinery/shared/text/stored-text';
import type { Backlog } from './backlog.ts';
import type { CachedPicture } from './cached-picture.ts';
import type { Content, SiteFiles } from './files.ts';
import { indexEntry, pictureIndex, pictureIndexPath } from './live-pictures.ts';
import type { LeaveOut } from './named-files.ts';
import type { DerivedFile, PictureCache } from './picture-cache.ts';
import { makeSocialCard, picturesPath } from './picture-sizes.ts';
import { isUnusable, listingOf, shelfOf, type Shelf, type Unusable } from './shelf.ts';
import { makeTabIcon, makeTouchIcon } from './site-icon.ts';

/** A stored address, with the names of what has been derived from its picture. */
interface Address {
  path: string;
  focus: Focus | undefined;
  /** What the shelf had for it at this revision. */
  found?: CachedPicture | Unusable | undefined;
  revision?: number;
  derived?: { from: CachedPicture; card: Derived; tab: Derived; touch: Derived };
}

type Derived = DerivedFile & { path: string; href: string; content: Content };

/** What one picture adds to the site and to its index. */
interface Part {
  entry: string;
  files: [string, Content][];
}

interface PagePictures extends PictureSource {
  /** Once the pages are modelled, this orders their cards and icons. It says which they wait for. */
  orderDerived: () => { promised: string[]; waitingPaths: string[]; hasDropped: boolean };
  files: () => SiteFiles[];
}

export interface SitePictures {
  sizes: Shelf<CachedPicture>;
  /** Social cards and icons, by their files' names. */
  derived: Shelf<{ file: string }>;
  /** For one publish. Its pages may name `allowance` cards and icons that are yet to be made. */
  forPages: (allowance: number, leaveOut: LeaveOut) => PagePictures;
  sweep: () => Promise<void>;
}

export function sitePictures(cache: PictureCache, backlog: Backlog): SitePictures {
  const listing = listingOf(cache.folder);
  const sizes = shelfOf<CachedPicture>(
    { make: cache.get, listing, filesOf: ({ files }) => files },
    backlog,
  );
  let ordered = new Map<string, Derived>();
  async function make(file: string): Promise<{ file: string }> {
    const wanted = ordered.get(file);
    if (wanted) await cache.ensureDerived(wanted);
    return { file };
  }
  const derived = shelfOf({ make, listing, filesOf: ({ file }) => [file] }, backlog);

  const addresses = new Map<string, Address>();
  function addressOf(url: string): Address {
    let address = addresses.get(url);
    if (!address) {
      address = { path: storagePathOf(url) ?? '', focus: focusOf(url) };
      addresses.set(url, address);
    }
    return address;
  }

  function derivedFrom(address: Address, from: CachedPicture): NonNullable<Address['derived']> {
    if (address.derived?.from === from) return address.derived;
    const { path, focus } = address;
    function derive(ending: string, maker: DerivedFile['make']): Derived {
      const file = `${from.name}-${ending}`;
      const content = { original: join(cache.folder, file) };
      return { file, from, make: maker, path, href: picturesPath + file, content };
    }
    const middle = focus ?? centre;
    const crop = focus ? `-${focus.x}-${focus.y}` : '';
    return (address.derived = {
      from,
      card: derive(`card-${middle.x}-${middle.y}.jpg`, (size) => makeSocialCard(size, middle)),
      tab: derive(`tab${crop}.png`, (size) => makeTabIcon(size, focus)),
      touch: derive(`touch${crop}.png`, (size) => makeTouchIcon(size, focus)),
    });
  }

  const parts = new WeakMap<object, Part>();
  function partOf(path: string, found: CachedPicture | Unusable): Part {
    const part = parts.get(found) ?? {
      entry: indexEntry(path, found),
      files: (isUnusable(found) ? [] : found.files).map((file): [string, Content] => [
        picturesPath + file,
        { original: join(cache.folder, file) },
      ]),
    };
    parts.set(found, part);
    return part;
  }

  let shipped = { revision: -1, files: new Map<string, Content>() };
  function sizeFiles(): SiteFiles {
    if (shipped.revision === sizes.revision()) return shipped.files;
    const files = new Map<string, Content>();
    const entries: string[] = [];
    for (const [path, found] of sizes.ready) {
      if ('isAbsent' in found) continue;
      const part = partOf(path, found);
      entries.push(part.entry);
      for (const [file, content] of part.files) files.set(file, content);
    }
    files.set(pictureIndexPath, pictureIndex(entries));
    shipped = { revision: sizes.revision(), files };
    return files;
  }

  function forPages(allowance: number, leaveOut: LeaveOut): PagePictures {
    // Addresses that the content no longer has would otherwise pile up.
    if (addresses.size > 3 * sizes.ready.size + 1000) addresses.clear();
    const revision = sizes.revision();
    const asked = new Map<string, Derived>();
    const promised = new Set<string>();
    const waitingPaths = new Set<string>();

    function lookUp(url: string, address: Address): CachedPicture | undefined {
      if (address.revision !== revision) address.found = sizes.ready.get(address.path);
      address.revision = revision;
      const { path, found } = address;
      if (found && !isUnusable(found)) return found;
      if (!found && sizes.wants(path)) return undefined;
      const problem = found?.problem ?? reasonFor('pictureElsewhere');
      leaveOut(
        url,
        path,
        problem,
        (whose) => `The picture ${shorten(url, 200)}${whose} is left out, because ${problem}`,
      );
      return undefined;
    }

    function ask(wanted: Derived): string | undefined {
      const { file, path, href } = wanted;
      asked.set(file, wanted);
      if (derived.ready.has(file) || promised.has(file)) return href;
      if (promised.size < allowance) promised.add(file);
      else waitingPaths.add(path);
      return promised.has(file) ? href : undefined;
    }

    function derivedAt(url: string): Address['derived'] {
      const address = addressOf(url);
      const from = lookUp(url, address);
      return from && derivedFrom(address, from);
    }

    return {
      find: (url) => lookUp(url, addressOf(url))?.picture,
      socialCard(url) {
        const card = derivedAt(url)?.card;
        return card && ask(card);
      },
      icon(url) {
        const icon = derivedAt(url);
        const [tab, touch] = icon ? [ask(icon.tab), ask(icon.touch)] : [];
        return tab && touch ? { tab, touch } : undefined;
      },
      orderDerived() {
        ordered = asked;
        const hasDropped = derived.keepOnly(asked);
        for (const file of asked.keys()) if (!derived.knows(file)) derived.order(file);
        return { promised: [...promised], waitingPaths: [...waitingPaths], hasDropped };
      },
      files() {
        const made = [...asked.values()].filter(({ file }) => derived.ready.has(file));
        return [sizeFiles(), new Map(made.map(({ href, content }) => [href, content]))];
      },
    };
  }

  return {
    sizes,
    derived,
    forPages,
    sweep: () => cache.keepOnly(sizes.ready, [...derived.ready.keys()]),
  };
}
