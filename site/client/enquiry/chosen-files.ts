import { attachmentLimits, excessOf } from '@joinery/shared/sales/enquiries/limits';
import { fillIn } from '@joinery/shared/text/fill-in';
import { clearFault, showFault } from './faults.ts';
import { formWords } from './words.ts';

async function madeToFit(files: File[]): Promise<File[]> {
  const { bytes, count } = attachmentLimits;
  // Files that fit go as they are, since a drawing may need every pixel.
  if (files.length > count || files.reduce((sum, { size }) => sum + size, 0) <= bytes) return files;
  // Offline, this import fails, and the files are kept as they are.
  const shrinker = await import('./shrink-photos.ts').catch(() => undefined);
  return shrinker?.shrinkPhotos(files) ?? files;
}

/**
 * A phone's camera gives one photo at a time, so each choice adds to the last. Returns a function
 * that gives the files as they are to be sent.
 */
export function listChosenFiles(input: HTMLInputElement, list: Element): () => Promise<File[]> {
  const words = formWords();
  let chosen: File[] = [];
  let ready = Promise.resolve(chosen);

  function show(files: File[]): void {
    chosen = files;
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    input.files = transfer.files;
    list.replaceChildren(...files.map(itemOf));
    clearFault(input);
    ready = madeToFit(files);
    void ready.then((fitted) => {
      const excess = excessOf(fitted, words);
      if (excess && files === chosen) showFault(input, excess);
    });
  }

  function itemOf(file: File): HTMLElement {
    const remove = Object.assign(document.createElement('button'), {
      type: 'button',
      textContent: words.remove,
      ariaLabel: fillIn(words.removeFile, { name: file.name }),
    });
    remove.addEventListener('click', () => {
      show(chosen.filter((other) => other !== file));
      input.dispatchEvent(new Event('input', { bubbles: true }));
      input.focus();
    });
    const item = document.createElement('li');
    item.append(Object.assign(document.createElement('bdi'), { textContent: file.name }), remove);
    return item;
  }

  document.getElementById('file-rule')?.append(` ${words.shrinking}`);
  input.addEventListener('change', () => {
    const isNew = ({ name, size }: File): boolean =>
      !chosen.some((old) => old.name === name && old.size === size);
    show([...chosen, ...[...(input.files ?? [])].filter(isNew)]);
  });
  input.form?.addEventListener('reset', () => show([]));
  show([...(input.files ?? [])]);
  return () => ready;
}
