// The admin's first screen needs this, and nothing else of `address.ts`.
import { withoutHidden } from '../text/typed-text.ts';
import { holdsSeveral } from './typed-link.ts';

/** Undefined if the escapes are not UTF-8. */
export function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/** With Arabic and spaces in place of their escapes. Typed again, it gives the same address. */
export function readableAddress(address: string): string {
  const lettered = address.replace(/(%[89a-f][\da-f])+/gi, (escapes) => {
    const text = decoded(escapes);
    return text !== undefined && withoutHidden(text) === text ? text : escapes;
  });
  const spaced = lettered.replace(/(?<=[\p{L}\p{N}])%20(?=[\p{L}\p{N}])/gu, ' ');
  return holdsSeveral(spaced) ? lettered : spaced;
}
