export const byId = <Kind extends HTMLElement = HTMLElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

/** An element with these properties. Strings among its children become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML">> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const downloadLink = (name: string, content: BlobPart): HTMLAnchorElement =>
  create(
    "a",
    {
      download: name,
      dir: "auto",
      href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })),
    },
    name,
  );
