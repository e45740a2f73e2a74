import * as admin from '../support/admin-page.ts';
import { startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { seconds, spread, timed, until } from './figures.ts';
import { asFromACamera } from './photographs.ts';

const runs = 7;

export async function editing({ report, photos }) {
  using folder = temporaryFolder();
  await using stack = await startStack(`${folder.path}/data`, { SAMPLE_CONTENT: 'true' });
  await using tablet = await openTablet(`${folder.path}/profile`);
  const { page } = tablet;
  await admin.signIn(page, stack);
  await admin.openTab(page, 'Product Categories');
  await page.locator('tbody img').first().waitFor();
  await page.waitForFunction(() => !document.querySelector('tbody img:not([src^="blob:"])'));
  await page.waitForLoadState('networkidle');

  const saveUntilLive = (dialog, slug) =>
    timed(async () => {
      await admin.button(dialog, 'Save').click();
      await until(async () => (await stack.get(`/product/${slug}`, { method: 'HEAD' })).ok, 25);
    });

  const [words, pictured] = [[], []];
  for (let run = 0; run < runs; run++) {
    words.push(
      await saveUntilLive(await admin.openNewCategory(page, `Words ${run}`), `words-${run}`),
    );
    const dialog = await admin.openNewCategory(page, `Photo ${run}`);
    await admin.choosePhoto(dialog, await asFromACamera(photos[run % photos.length]));
    await dialog.getByAltText('Preview', { exact: true }).waitFor();
    pictured.push(await saveUntilLive(dialog, `photo-${run}`));
  }
  report('Save to live, words only', spread(words, seconds));
  report('Save to live, with a new photo', spread(pictured, seconds));
}
