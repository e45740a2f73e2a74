// A photo is saved with no signal and the browser is closed. The time runs from opening the app again.
import * as admin from '../support/admin-page.ts';
import { openSignedInTablet, openTablet } from '../support/tablet.ts';
import { inTurn, median, seconds, spread, timed, until } from './figures.ts';
import { asFromACamera } from './photographs.ts';

async function saveOffline(profile, stack, name, photo) {
  await using tablet = await openTablet(profile, { offline: true });
  await tablet.page.goto(`${stack.siteUrl}/admin`);
  const dialog = await admin.openNewCategory(tablet.page, name);
  await admin.choosePhoto(dialog, await asFromACamera(photo));
  await dialog.getByAltText('Preview', { exact: true }).waitFor();
  await admin.field(dialog, 'Alt Text').fill(name);
  await admin.save(dialog);
}

async function showsPhoto(stack, slug, alt) {
  const html = await (await stack.get(`/product/${slug}`)).text();
  return (html.match(/<img [^>]*>/g) ?? []).some(
    (image) => image.includes(`alt="${alt}"`) && image.includes('/pictures/'),
  );
}

export async function reopening({ filledStack, photos, runs, report, judge }) {
  await using stack = await filledStack(1);
  const profile = `${stack.scratch}/profile`;
  {
    await using first = await openSignedInTablet(profile, stack);
    await first.page.waitForLoadState('networkidle');
  }

  const times = await inTurn(runs(5), async (run) => {
    const name = `Photo ${run}`;
    await saveOffline(profile, stack, name, photos[run % photos.length]);
    await using tablet = await openTablet(profile);
    const { page } = tablet;
    const [pushed, live, said] = await Promise.all([
      timed(() => page.waitForResponse(/sync_push/)),
      timed(() => until(() => showsPhoto(stack, `photo-${run}`, name), 25)),
      timed(async () => {
        await page.goto(`${stack.siteUrl}/admin`, { waitUntil: 'commit' });
        // Playwright's own waits back off, and would add up to half a second.
        await page.waitForFunction(() => document.querySelector('output [data-tone=live]'), null, {
          polling: 25,
        });
      }),
    ]);
    return { pushed, live, said };
  });
  const of = (part) => times.map((time) => time[part]);
  const figure = (part) => spread(of(part), seconds);
  const label = 'Reopening a tablet, to its offline photo being live';
  judge(label, figure('live'), '1 s', median(of('live')) <= 1000);
  report('  to the server having the photo and its row', figure('pushed'));
  report('  to the admin saying Live', figure('said'));
}
