const NUMBERED = /^\(?\w{1,5}(\.\w+)*[.)]$/;

function rename(element: Element, tag: string) {
  const renamed = element.ownerDocument.createElement(tag);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
}

/** Word copies a list as paragraphs, each with its depth in a style and its bullet as text. */
function rebuildLists(page: Document) {
  let open: Element[] = [];
  for (const paragraph of page.querySelectorAll('p[style*="mso-list"]')) {
    const level = /mso-list:\s*l\d+ level(\d)/.exec(paragraph.getAttribute('style') ?? '')?.[1];
    if (!level) continue;
    const bullet = paragraph.querySelector('[style*="mso-list"]');
    const mark = bullet?.textContent.trim() ?? '';
    const tag = NUMBERED.test(mark) ? 'ol' : 'ul';
    bullet?.remove();

    open = paragraph.previousElementSibling === open[0] ? open.slice(0, Number(level)) : [];
    if (open.length === Number(level) && open.at(-1)?.localName !== tag) open.pop();
    if (open.length < Number(level)) {
      const list = page.createElement(tag);
      if (parseInt(mark) > 1) list.setAttribute('start', String(parseInt(mark)));
      const within = open.at(-1)?.lastElementChild;
      if (within) within.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    open.at(-1)?.appendChild(page.createElement('li')).append(paragraph);
  }
}

/** The editor has three sizes of heading. The largest pasted ones take them in turn. */
function fitHeadings(page: Document) {
  const headings = [...page.querySelectorAll('h1, h2, h3, h4, h5, h6, [role=heading], .MsoTitle')];
  const levelOf = (one: Element) => Number(one.getAttribute('aria-level') ?? one.localName[1] ?? 0);
  const levels = [...new Set(headings.map(levelOf))].sort();
  if (levels.every((level) => level >= 2 && level <= 4) && !page.querySelector('[role=heading]'))
    return;
  for (const heading of headings)
    rename(heading, `h${Math.min(2 + levels.indexOf(levelOf(heading)), 4)}`);
}

/** Pasted HTML, with the headings and lists of a word processor turned into real ones. */
export function tidyPasted(html: string): string {
  const page = new DOMParser().parseFromString(html, 'text/html');
  rebuildLists(page);
  fitHeadings(page);
  return page.body.innerHTML;
}
