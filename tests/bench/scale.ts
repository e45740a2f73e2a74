// The same measurements at the usual size and at ten times that, as one table.
import { readFileSync } from 'node:fs';
import project from '../../package.json' with { type: 'json' };
import { isPublished, startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { measurePhotos } from './compressing.ts';
import { fillSite } from './content.ts';
import { inTurn, kilobytes, median, milliseconds, seconds, timed, until } from './figures.ts';
import { measureOffline, measurePull } from './working.ts';

const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

const rows = [
  ['Publish, cold', 'cold', seconds],
  ['Publish, after one edit', 'republish', seconds],
  ['Peak memory, database included', 'memory', megabytes],
  ['First pull', 'pull', seconds],
  ['Its thumbnails, in the background', 'thumbnails', seconds],
  ['Admin start, offline', 'start', seconds],
  ['Save a category, to its row changing', 'save', milliseconds],
  ['Save a category, to its form closing', 'saveClosed', milliseconds],
  ['Save a caption, to its row changing', 'saveCaption', milliseconds],
  ['A 12 MP photo, as chosen', 'chosenBytes', kilobytes],
  ['Through the admin: time', 'photoTime', seconds],
  ['Through the admin: bytes', 'photoBytes', kilobytes],
  ['Through the admin: longest frame', 'photoGap', milliseconds],
  ['browser-image-compression defaults: time', 'libraryTime', seconds],
  ['browser-image-compression defaults: bytes', 'libraryBytes', kilobytes],
];

/** As `npm start` runs it. */
const command = [process.execPath, ...project.scripts.start.split(' ').slice(1)];

/** Linux alone keeps it for a process by itself. */
function peakMemory({ pid }) {
  if (process.platform !== 'linux') return Number.NaN;
  return 1024 * /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
}

/** From the write until the server answers with the new site. */
function republish(stack, run) {
  return timed(async () => {
    await stack
      .service()
      .from('blogs')
      .update({ title: `Edit ${run}` })
      .eq('slug', 'post-0')
      .throwOnError();
    await until(() => isPublished(stack), 50);
  });
}

async function measure(factor, photos) {
  const step = (name) => console.error(`${factor}×: ${name}...`);
  using folder = temporaryFolder();
  step('making the content');
  await fillSite(`${folder.path}/data`, factor, photos);

  step('publishing');
  await using stack = await startStack(`${folder.path}/data`, {}, command);
  const cold = 1000 * /Published .* in ([\d.]+) s/.exec(stack.run.output)[1];
  const figures = { cold, republish: median(await inTurn(7, (run) => republish(stack, run))) };

  step('using the admin');
  await using tablet = await openTablet(`${folder.path}/profile`);
  Object.assign(figures, await measurePull(tablet, stack, folder.path, 500 * factor));
  Object.assign(figures, await measurePhotos(tablet, stack, photos));
  Object.assign(figures, await measureOffline(tablet, stack));

  if (stack.run.output.includes('Warning')) throw new Error(stack.run.output);
  return { ...figures, memory: peakMemory(stack.run.child) };
}

export async function scale(report, photos) {
  const [usual, tenfold] = [await measure(1, photos), await measure(10, photos)];
  const line = (label, ...cells) => report(label, cells.map((cell) => cell.padStart(12)).join(''));
  line('Usual: 20 categories, 500 photos, 100 posts', 'Usual', 'Ten times', 'Ratio');
  for (const [label, name, format] of rows) {
    line(
      label,
      format(usual[name]),
      format(tenfold[name]),
      (tenfold[name] / usual[name]).toFixed(1),
    );
  }
}
