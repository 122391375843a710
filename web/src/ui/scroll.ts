import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A ref for a scrolling box that shows its `aria-current` item, or else its end, whenever
 * `trigger` changes. Unlike `scrollIntoView`, it never moves the page.
 */
export function useScrollToCurrent<T extends HTMLElement>(trigger: string) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const item = box.querySelector("[aria-current=true]")?.getBoundingClientRect();
    const { top, height } = box.getBoundingClientRect();
    box.scrollTop += item ? item.top - top - (height - item.height) / 2 : box.scrollHeight;
  }, [trigger]);
  return ref;
}
