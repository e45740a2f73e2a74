/** Also stands for `<select>` and `<textarea>`, which have every property we use except `files`. */
export type Control = HTMLInputElement;

export function controlsOf(scope: Element): Control[] {
  return [...scope.querySelectorAll<Control>('[name]')];
}

export function controlNamed(form: HTMLFormElement, name: string | undefined): Control | undefined {
  return controlsOf(form).find((control) => control.name === name);
}
