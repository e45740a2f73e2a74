// What has been typed is kept for as long as the tab is open.
import { honeypotField, subjectFor } from '@joinery/shared/enquiries/form';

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

function keep(form: HTMLFormElement): void {
  const typed = [...new FormData(form)].flatMap(([name, value]) =>
    typeof value === 'string' && name !== honeypotField ? [[name, value]] : [],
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
  form.addEventListener('input', () => keep(form));
}
