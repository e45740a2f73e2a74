// The address bar as state. The admin has one level of addresses and loads no data by route, so this
// is all the router that it needs.
import {
  useEffect,
  useMemo,
  useSyncExternalStore,
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
} from 'react';

export interface Visit {
  pathname: string;
  search: string;
  hash: string;
  /** What `navigate` was given. It survives a reload. */
  state: unknown;
  /** Tells apart two visits to one address, and is the same again after Back. */
  key: string;
  /** `history` is by Back, Forward or loading the page. */
  arrival: 'push' | 'replace' | 'history';
}

interface Way {
  /** Takes the place of the present step in the history. */
  replace?: boolean;
  state?: unknown;
}

function readVisit(arrival: Visit['arrival']): Visit {
  const { pathname, search, hash } = location;
  const stored: { usr?: unknown; key?: string } | null = history.state;
  return { pathname, search, hash, state: stored?.usr, key: stored?.key ?? '', arrival };
}

let visit = readVisit('history');
const changes = new EventTarget();

function announce(arrival: Visit['arrival']): void {
  visit = readVisit(arrival);
  changes.dispatchEvent(new Event('change'));
}

addEventListener('popstate', () => announce('history'));

function subscribe(onChange: () => void): () => void {
  changes.addEventListener('change', onChange);
  return () => changes.removeEventListener('change', onChange);
}

/** Goes to an address in the admin, or to another query on the present one. */
export function navigate(to: string | { search: string }, { replace, state }: Way = {}): void {
  const address = new URL(typeof to === 'string' ? to : location.pathname, location.href);
  if (typeof to !== 'string') address.search = to.search;
  const stored = { usr: state, key: Math.random().toString(36).slice(2) };
  history[replace ? 'replaceState' : 'pushState'](stored, '', address.href);
  announce(replace ? 'replace' : 'push');
}

/** For a component that need not be redrawn when the address changes. */
export function presentVisit(): Visit {
  return visit;
}

export function useLocation(): Visit {
  return useSyncExternalStore(subscribe, presentVisit);
}

function setQuery(query: Record<string, string>, way?: Way): void {
  navigate({ search: new URLSearchParams(query).toString() }, way);
}

export function useSearchParams(): [URLSearchParams, typeof setQuery] {
  const { search } = useLocation();
  return [useMemo(() => new URLSearchParams(search), [search]), setQuery];
}

type LinkProps = Way & { to: string } & Omit<ComponentProps<'a'>, 'href'>;

export function Link({ to, replace, state, onClick, children, ...anchor }: LinkProps): ReactNode {
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    const isForElsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (event.defaultPrevented || isForElsewhere || anchor.target) return;
    event.preventDefault();
    // A second tap on a link must not add a step for Back to undo.
    navigate(to, { replace: replace ?? event.currentTarget.href === location.href, state });
  }
  return (
    <a {...anchor} href={to} onClick={follow}>
      {children}
    </a>
  );
}

/** Goes elsewhere in place of the present address. */
export function Redirect({ to, state }: { to: string; state?: unknown }): ReactNode {
  useEffect(() => navigate(to, { replace: true, state }), [to, state]);
  return null;
}
