const tagged = (tag: string) => (words: string) => `<${tag}>${words}</${tag}>`;
const listed =
  (tag: string) =>
  (...items: string[]) =>
    tagged(tag)(items.map((item) => `<li><p>${item}</p></li>`).join(''));

/** For our own texts, in the form in which the editor writes HTML. Nothing is escaped. */
export const [p, h, b] = [tagged('p'), tagged('h2'), tagged('strong')];
export const [bullets, steps] = [listed('ul'), listed('ol')];
export const a = (path: string, words: string) => `<a href="${path}">${words}</a>`;
export const html = (...blocks: string[]) => blocks.join('');
