import { createElement, useEffect, useState, type ComponentType, type ReactNode } from 'react';

export type LazyPart<Props> = ComponentType<Props> & {
  /** Starts loading the code early. A failure is reported when the part is shown. */
  preload: () => Promise<unknown>;
};

/**
 * A component whose code loads when it is first shown, from the service worker's cache. It does not
 * use `React.lazy`, because React holds back what was suspended for 300 ms, however soon it is ready.
 * `StandIn` is shown meanwhile.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  StandIn?: ComponentType<NoInfer<Props>>,
): LazyPart<Props> {
  let loaded: { Part: ComponentType<Props> } | undefined;
  let loading: Promise<typeof loaded> | undefined;
  const start = (): Promise<typeof loaded> =>
    (loading ??= load().then(
      (Part) => (loaded = { Part }),
      (error: unknown) => {
        // A preload that failed for want of a signal must not spoil the part for good.
        loading = undefined;
        throw error;
      },
    ));

  function Lazy(props: Props): ReactNode {
    const [outcome, setOutcome] = useState<typeof loaded | { error: unknown }>(loaded);
    useEffect(() => {
      start().then(setOutcome, (error: unknown) => setOutcome({ error }));
    }, []);
    if (!outcome) return StandIn && createElement(StandIn, props);
    if ('error' in outcome) throw outcome.error;
    return createElement(outcome.Part, props);
  }
  return Object.assign(Lazy, { preload: () => start().catch(() => undefined) });
}
