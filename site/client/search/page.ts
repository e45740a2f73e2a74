// The search page. Its address holds the query, and its entry in the history how many results are
// shown, so Back and a reload bring the same list.
import { createFinder, type Result } from '@joinery/shared/site/search/finder';
import { queryLimit, resultsAtOnce } from '@joinery/shared/site/search/format';
import { fillIn } from '@joinery/shared/text/fill-in';
import { offerToMake } from './offer.ts';
import { resultItem } from './result.ts';

/** In milliseconds: a pause in typing, a wait worth mentioning, and one that is given up. */
const waits = { typing: 250, slow: 400, hopeless: 15_000 };

function queryInAddress(): string {
  return (new URLSearchParams(location.search).get('q') ?? '').slice(0, queryLimit);
}

export function runSearchPage(place: HTMLElement, status: HTMLElement): void {
  const input = place.querySelector('input');
  const list = place.querySelector('ol');
  const more = place.querySelector<HTMLElement>('[data-more]');
  const offer = place.querySelector<HTMLElement>('[data-offer]');
  if (!input || !list || !more || !offer) return;

  const find = createFinder(async (name) => {
    const signal = AbortSignal.timeout(waits.hopeless);
    const response = await fetch(`${place.dataset['index']}${name}`, { cache: 'no-cache', signal });
    return response.json();
  });

  const show = (state: string, query: string, results: Result[] = [], total = 0): void => {
    // The marks keep an Arabic query from reordering the sentence around it.
    const values = { query: `\u2068${query.trim()}\u2069`, count: total };
    const limit = query.length >= queryLimit ? ` ${status.dataset['limit']}` : '';
    status.textContent = fillIn(status.dataset[state] ?? '', values) + limit;
    list.replaceChildren(
      ...results.map((result) => resultItem(result, list.dataset[result.kind ?? ''] ?? '')),
    );
    more.hidden = results.length >= total;
    offer.hidden = state !== 'none' && state !== 'failed';
    offerToMake(offer, query.trim());
  };

  let latest = 0;
  const search = async (): Promise<void> => {
    const [query, turn] = [queryInAddress(), ++latest];
    if (query.trim() === '') return show('idle', '');
    const slow = setTimeout(() => {
      if (turn === latest) status.textContent = status.dataset['busy'] ?? '';
    }, waits.slow);
    const found = await find(query, Number(history.state?.count ?? resultsAtOnce)).catch(() => {});
    clearTimeout(slow);
    if (turn !== latest) return;
    if (!found) show('failed', query);
    else show(found.total > 0 ? 'found' : 'none', query, found.results, found.total);
  };

  /** Typing makes one entry in the history, which Enter completes. */
  let isEntryOpen = queryInAddress() === '';
  let pause: ReturnType<typeof setTimeout> | undefined;
  const searchTyped = (): Promise<void> => {
    clearTimeout(pause);
    if (input.value !== queryInAddress()) {
      const query = new URLSearchParams({ q: input.value }).toString();
      const address = input.value ? `?${query}` : location.pathname;
      history[isEntryOpen ? 'replaceState' : 'pushState'](null, '', address);
      isEntryOpen = true;
    }
    return search();
  };

  input.addEventListener('input', () => {
    clearTimeout(pause);
    pause = setTimeout(() => void searchTyped(), waits.typing);
  });
  input.form?.addEventListener('submit', (event) => {
    event.preventDefault();
    void searchTyped();
    isEntryOpen = input.value === '';
    // A phone's keyboard would cover the results.
    if (input.value && matchMedia('(pointer: coarse)').matches) input.blur();
  });
  more.addEventListener('click', () => {
    const shown = list.children.length;
    history.replaceState({ count: shown + resultsAtOnce }, '');
    void search().then(() => list.children[shown]?.querySelector('a')?.focus());
  });
  // The results arrive too late for the browser to scroll back to the one that was opened.
  list.addEventListener('click', () =>
    history.replaceState({ ...history.state, top: scrollY }, ''),
  );
  const scrollBack = (): void => {
    const { top, ...others } = history.state ?? {};
    if (top === undefined) return;
    scrollTo({ top, behavior: 'instant' });
    history.replaceState(others, '');
  };
  addEventListener('popstate', () => {
    clearTimeout(pause);
    input.value = queryInAddress();
    isEntryOpen = input.value === '';
    void search();
  });

  // The visitor may have begun typing before this script arrived.
  if (document.activeElement !== input || input.value === '') input.value = queryInAddress();
  if (input.value === '') input.focus({ preventScroll: true });
  void searchTyped().then(scrollBack);
}
