import { lazy, type ComponentType } from 'react';

/** A component whose code loads when it is first shown, from the service worker's cache. */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load() }));
}
