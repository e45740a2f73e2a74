import { useEffect, useRef, type RefObject } from 'react';
import { useSearchParams } from 'react-router-dom';

/** Takes the person to the field that the address names, in the form that is given the ref. */
export function useWantedField(): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  const wanted = useSearchParams()[0].get('field');
  useEffect(() => {
    if (wanted === null) return;
    const name = CSS.escape(wanted);
    const input = form.current?.querySelector<HTMLElement>(
      `[name="${name}"], [data-field="${name}"]`,
    );
    // A dialog gives the focus to its first control a moment later, unless one has this mark.
    input?.setAttribute('data-autofocus', '');
    input?.focus();
    input?.scrollIntoView({ block: 'center' });
  }, [wanted]);
  return form;
}
