// What has been typed is kept for as long as the tab is open.
import {
  detailLabels,
  filesField,
  honeypotField,
  subjectFor,
} from '@joinery/shared/enquiries/form';

const key = 'enquiry';

/** Storage may be switched off or full; the form then works without it. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

export function forgetTyping(): void {
  withStorage((storage) => storage.removeItem(key));
}

/** A file cannot be kept, so its name is. */
function keep(form: HTMLFormElement): void {
  const typed = [...new FormData(form)].flatMap(([name, value]) =>
    name === honeypotField ? [] : [[name, typeof value === 'string' ? value : value.name]],
  );
  withStorage((storage) => storage.setItem(key, new URLSearchParams(typed).toString()));
}

/** A subject that the visitor wrote stays. One that came from an earlier link gives way. */
function withContext(values: URLSearchParams): URLSearchParams {
  const query = new URLSearchParams(location.search);
  const from = query.get('from');
  if (from === null) return values;
  const subject = values.get('subject');
  if (!subject || subject === subjectFor(values.get('product')))
    values.set('subject', subjectFor(query.get('product')));
  if (from !== values.get('source_page'))
    for (const name of Object.keys(detailLabels)) values.delete(name);
  values.set('product', query.get('product') ?? '');
  values.set('source_page', from);
  return values;
}

/** Fills the form from the link that led here and from what was typed before, and keeps it so. */
export function keepTyping(form: HTMLFormElement): void {
  const values = withContext(
    new URLSearchParams(withStorage((storage) => storage.getItem(key)) ?? ''),
  );
  for (const input of form.querySelectorAll<HTMLInputElement>('[name]:not([type=file])')) {
    input.value ||= values.get(input.name) ?? '';
  }
  // The anchor changes at the next link within the page; the questions must not go with it.
  for (const questions of form.querySelectorAll('fieldset')) {
    const isAnswered = [...questions.querySelectorAll<HTMLInputElement>('[name]')].some(
      ({ value }) => value,
    );
    questions.classList.toggle(
      'asked',
      isAnswered || location.hash === `#${questions.dataset['anchor']}`,
    );
  }
  const lostFiles = values.getAll(filesField).filter(Boolean).join(', ');
  if (lostFiles) form.querySelector('output')?.append(`Please attach again: ${lostFiles}`);
  for (const type of ['input', 'change', 'submit']) form.addEventListener(type, () => keep(form));
}
