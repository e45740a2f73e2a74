// When a tap removes a row or closes a dialog, another control arrives under the finger, and the
// second half of a double tap would press it. So that spot is covered for a moment. It uses a
// covering element, and does not cancel the event, so that a test driver can see that the spot is
// blocked and wait.

const pauseMilliseconds = 500;
/**
 * Drag handles are exempt: a drag ends in a click on its handle, and the next may begin at once.
 */
const controls = 'button:not([aria-roledescription="sortable"]), a[href]';

interface Press {
  control: Element;
  /**
   * Whether the press changed the page at once, as Next does. A button that saves first does not.
   */
  hasAnswered: () => boolean;
  /** Starts the pause again. */
  prolong: () => void;
  end: () => void;
}

let lastPress: Press | undefined;

function cancel(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function coverAt({ clientX, clientY }: MouseEvent): HTMLElement {
  const cover = document.createElement('div');
  cover.className = 'double-tap-cover';
  cover.style.left = `${clientX}px`;
  cover.style.top = `${clientY}px`;
  // The focus stays where it is, and an open popover does not take this for a tap outside it.
  cover.addEventListener('mousedown', cancel);
  cover.addEventListener('touchstart', (event) => event.stopPropagation(), { passive: true });
  cover.addEventListener('click', () => lastPress?.prolong());
  return cover;
}

/** Keeps the spot covered, unless the same control has responded and is still under the finger. */
function watchPress(click: MouseEvent, control: Element): Press {
  const cover = coverAt(click);
  let [hasAnswered, timer, frame] = [false, 0, 0];
  // A click made with the keyboard has no position on the screen.
  let isUnderFinger = click.detail > 0;

  function look(): void {
    if (!isUnderFinger) return;
    const stack = document.elementsFromPoint(click.clientX, click.clientY);
    isUnderFinger = control.contains(stack.find((element) => element !== cover) ?? null);
    // Assigning `hidden` would fire the MutationObserver each time, and so loop for ever.
    cover.toggleAttribute('hidden', isUnderFinger && hasAnswered);
    if (!isUnderFinger) prolong();
  }
  // A transition moves things without changing the document.
  function lookEachFrame(): void {
    frame = requestAnimationFrame(lookEachFrame);
    look();
  }
  const changes = new MutationObserver(() => {
    hasAnswered ||= click.eventPhase !== Event.NONE;
    look();
  });
  function prolong(): void {
    clearTimeout(timer);
    timer = window.setTimeout(end, pauseMilliseconds);
  }
  function end(): void {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    changes.disconnect();
    cover.remove();
    lastPress = undefined;
  }

  if (isUnderFinger) document.body.append(cover);
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  frame = requestAnimationFrame(lookEachFrame);
  prolong();
  return { control, hasAnswered: () => hasAnswered, prolong, end };
}

function controlOf({ target, isTrusted }: Event): Element | null {
  return isTrusted && target instanceof Element ? target.closest(controls) : null;
}

function onClick(click: MouseEvent): void {
  const control = controlOf(click);
  if (!control) return;
  if (click.detail === 0 && control === lastPress?.control && !lastPress.hasAnswered()) {
    cancel(click);
    lastPress.prolong();
    return;
  }
  lastPress?.end();
  lastPress = watchPress(click, control);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== 'Enter' && event.key !== ' ') lastPress?.end();
  // A held Enter would press each button that the focus came to.
  if (event.key === 'Enter' && event.repeat && controlOf(event)) cancel(event);
}

/**
 * Makes a double tap, or a repeated Enter, one action anywhere in the app. Returns a function that
 * removes the guard.
 */
export function guardAgainstDoubleTaps(): () => void {
  const stopping = new AbortController();
  const options = { capture: true, signal: stopping.signal };
  addEventListener('click', onClick, options);
  addEventListener('keydown', onKeyDown, options);
  // Someone who types or scrolls has moved on.
  for (const type of ['input', 'wheel'])
    addEventListener(type, () => lastPress?.end(), { ...options, passive: true });
  return () => stopping.abort();
}
