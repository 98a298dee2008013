export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { download: name, href }).click();
  // The download must have started first.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Scrolls a box so that an element in it is seen. Unlike `scrollIntoView`, it leaves the page where it is. */
export function reveal(element: Element, box: Element): void {
  const [own, frame] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  if (own.top < frame.top || own.bottom > frame.bottom)
    box.scrollTop += own.top - frame.top - frame.height / 3;
}

export const focus = (id: "output" | "spelling" | "entry-word"): void =>
  document.getElementById(id)?.focus({ preventScroll: true });
