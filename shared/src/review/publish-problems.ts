// The publisher says in English why it left a file out, since it cannot know who will read that.
import { i18n } from '../i18n/i18n.ts';

/** Its fixed reasons, listed so that the catalogue has them. `pdfFault` has its own messages. */
const reasons = [
  /*i18n*/ { id: 'it is not in Storage' },
  /*i18n*/ { id: 'it is not in our Storage' },
  /*i18n*/ { id: 'it takes too long to resize' },
  /*i18n*/ { id: 'No published download has this file. It may have been replaced.' },
  /*i18n*/ { id: 'The file is not among our stored PDFs.' },
];

/** A reason in the admin's language. One that the catalogue lacks, such as a decoder's, stays as it is. */
export function readableProblem(problem: string): string {
  const isKnown = reasons.some(({ id }) => id === problem) || Object.hasOwn(i18n.messages, problem);
  return isKnown ? i18n.t(problem) : problem;
}
