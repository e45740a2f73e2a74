// The product that an enquiry is about. It decides the suggested subject and the optional questions.
import { subjectFor } from '@joinery/shared/sales/enquiries/form';
import { controlNamed, controlsOf } from './controls.ts';
import { formWords } from './words.ts';

/** The subject names the product by its label in the list, which is in the page's language. */
function suggestedSubject(product: string | null): string {
  const options = [...document.querySelectorAll<HTMLOptionElement>('#product option')];
  const shown = options.find(({ value }) => value === product)?.textContent;
  return subjectFor(product && (shown ?? product), formWords());
}

/** Keeps a subject that the visitor wrote. A suggested one is updated for the new product. */
function subjectAfter(
  subject: string | null,
  former: string | null,
  product: string | null,
): string {
  return !subject || subject === suggestedSubject(former) ? suggestedSubject(product) : subject;
}

/**
 * Applies the product and page from the link's query. A link from a page with no product, such as
 * Privacy, leaves a half-written quote request as it was.
 */
export function followLink(values: URLSearchParams): void {
  const query = new URLSearchParams(location.search);
  const [from, linked, former] = [query.get('from'), query.get('product'), values.get('product')];
  if (!from && !linked) return;
  values.set('subject', subjectAfter(values.get('subject'), former, linked || former));
  if (linked) values.set('product', linked);
  if (linked || !values.get('source_page')) values.set('source_page', from ?? '');
}

/** Adds the product to the list if it is missing, as when an old link names a renamed product. */
export function offerProduct(form: HTMLFormElement, product: string | null): void {
  const select = form.querySelector<HTMLSelectElement>('#product');
  if (product && select && ![...select.options].some(({ value }) => value === product))
    select.add(new Option(product, product));
}

/** Only the questions in view are sent. With no product, those that were answered stay in view. */
export function showQuestions(form: HTMLFormElement): void {
  const chosen = form.querySelector<HTMLOptionElement>('#product option:checked');
  for (const questions of form.querySelectorAll('fieldset')) {
    const isAsked = chosen?.value
      ? chosen.dataset['trade'] === questions.dataset['trade']
      : controlsOf(questions).some(({ value }) => value);
    questions.disabled = !isAsked;
    questions.classList.toggle('asked', isAsked);
  }
  form.dataset['product'] = chosen?.value;
}

export function followProduct(form: HTMLFormElement): void {
  const [product, subject, page] = ['product', 'subject', 'source_page'].map((name) =>
    controlNamed(form, name),
  );
  if (!product || !subject || !page) return;
  product.addEventListener('change', () => {
    subject.value = subjectAfter(subject.value, form.dataset['product'] ?? null, product.value);
    // The visitor chose another product, so the page that they came from no longer applies.
    page.value = '';
    showQuestions(form);
  });
}
