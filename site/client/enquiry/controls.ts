/** A `<select>` or a `<textarea>` has all that the form's scripts use of an input, but `files`. */
export type Control = HTMLInputElement;

export function controlsOf(scope: Element): Control[] {
  return [...scope.querySelectorAll<Control>('[name]')];
}

export function controlNamed(form: HTMLFormElement, name: string | undefined): Control | undefined {
  return controlsOf(form).find((control) => control.name === name);
}
