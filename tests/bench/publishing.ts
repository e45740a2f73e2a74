// One edit, until it is served: at both sizes and beside Hugo, and then just after new photos.
import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { uploadPicture } from '../support/photos.ts';
import { add } from '../support/stack.ts';
import { asMaster, madeUnique } from './content.ts';
import { inTurn, median, milliseconds, seconds, spread, timed, times } from './figures.ts';
import { hugoBeside, hugoVersion } from './hugo.ts';
import { categoryId, edits, prepareEdit, shownSizes, untilPublished } from './served.ts';

/** The pause lets the last publish tidy up. It varies, so that no edit keeps step with a timer. */
async function timeEdit(stack, kind) {
  const edit = await prepareEdit(stack, kind);
  const time = await edit();
  await untilPublished(stack);
  await wait(150 + Math.random() * 250);
  return time;
}

export async function publishing({ filledStack, large, runs, step, report, judge }) {
  await using usual = await filledStack(1);
  await using bigger = await filledStack(large);
  const version = hugoVersion();
  const hugo = version && (await hugoBeside(bigger));
  if (hugo) assert.equal(hugo.postCount, 100 * large);

  step('editing');
  const kinds = Object.entries(edits).map(([name, kind]) => ({ name, kind, small: [], big: [] }));
  const rebuilds = [];
  for (let run = 0; run < runs(9); run++) {
    for (const { kind, small, big } of kinds) {
      small.push(await timeEdit(usual, kind));
      big.push(await timeEdit(bigger, kind));
    }
    if (hugo) rebuilds.push(await hugo.rebuild());
  }

  if (hugo)
    report(`Hugo ${version}, ${hugo.postCount} posts in English`, spread(rebuilds, milliseconds));
  else report('Hugo', 'is not installed, so no edit is compared with it');
  for (const { name, small, big } of kinds) {
    report(`${name}, to live, at 1×`, spread(small, milliseconds));
    report(`${name}, to live, at ${large}×`, spread(big, milliseconds));
    const [bySize, byHugo] = [small, rebuilds].map((bar) => median(big) / median(bar));
    judge(`${name}, ${large}× against 1×`, times(bySize), 'at most twice', bySize <= 2);
    if (hugo) judge(`${name}, ${large}× against Hugo`, times(byHugo), 'no slower', byHugo <= 1);
  }
}

/** The photos are uploaded, their rows are written at once, and the edit follows with no pause. */
async function editAfterPhotos(stack, masters, total, round) {
  const category_id = await categoryId(stack, round);
  const service = stack.service();
  const rows = await inTurn(total, async (index) => {
    const [bytes, key] = [madeUnique(masters[index % masters.length]), `${round}-${index}.avif`];
    const image_url = await uploadPicture(service, 'product-gallery', bytes, key, 'image/avif');
    return { category_id, image_url, alt_text: `New photo ${index}` };
  });
  const edit = await prepareEdit(stack, edits['A post’s title']);
  await add(stack, 'product_gallery', rows);
  const words = await edit();
  const pictures = words + (await timed(() => untilPublished(stack)));
  await shownSizes(stack, rows);
  return { words, pictures };
}

export async function overtaking({
  filledStack,
  large,
  isQuick,
  runs,
  photos,
  step,
  report,
  judge,
}) {
  const total = isQuick ? 20 : 100;
  const masters = await Promise.all(photos.map((photo) => asMaster(photo)));
  for (const factor of isQuick ? [large] : [1, large]) {
    await using stack = await filledStack(factor);
    step(`adding ${total} photos`);
    const alone = await inTurn(runs(7), () => timeEdit(stack, edits['A post’s title']));
    const rounds = await inTurn(runs(3), (round) => editAfterPhotos(stack, masters, total, round));
    const [words, pictures] = ['words', 'pictures'].map((name) =>
      rounds.map((round) => round[name]),
    );
    const ratio = median(words) / median(alone);
    report(`A title alone, at ${factor}×`, spread(alone, milliseconds));
    judge(
      `A title just after ${total} new photos, at ${factor}×`,
      `${spread(words, milliseconds)}, ${times(ratio)}`,
      'at most twice',
      ratio <= 2,
    );
    report('  Until every one of the photos is live', spread(pictures, seconds));
  }
}
