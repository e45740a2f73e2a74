import { excessOf } from '@joinery/shared/enquiries/limits';

/** A phone's camera gives one photo at a time, so each choice adds to the last. */
export function listChosenFiles(input: HTMLInputElement, list: Element): void {
  let chosen: File[] = [];

  function show(files: File[]): void {
    chosen = files;
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    input.files = transfer.files;
    input.setCustomValidity(excessOf(files) ?? '');
    list.replaceChildren(...files.map(itemOf));
  }

  function itemOf(file: File): HTMLElement {
    const remove = Object.assign(document.createElement('button'), {
      type: 'button',
      textContent: 'Remove',
      ariaLabel: `Remove ${file.name}`,
    });
    remove.addEventListener('click', () => {
      show(chosen.filter((other) => other !== file));
      input.focus();
    });
    const item = document.createElement('li');
    item.append(Object.assign(document.createElement('bdi'), { textContent: file.name }), remove);
    return item;
  }

  input.addEventListener('change', () => {
    const isNew = ({ name, size }: File): boolean =>
      !chosen.some((old) => old.name === name && old.size === size);
    show([...chosen, ...[...(input.files ?? [])].filter(isNew)]);
    input.reportValidity();
  });
  input.form?.addEventListener('reset', () => show([]));
  show([...(input.files ?? [])]);
}
