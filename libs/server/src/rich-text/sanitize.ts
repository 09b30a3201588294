import { plainText, webAddress } from '@hearth/contracts';
import sanitizeHtml, { type IOptions, type Transformer } from 'sanitize-html';

const blocks = ['h2', 'h3', 'h4', 'p', 'ul', 'ol', 'li', 'blockquote'];

const link: Transformer = (tagName, { href = '' }) => {
  const address = webAddress(href);
  // A span is not allowed, so its words stay and the link goes.
  return { tagName: address ? tagName : 'span', attribs: { href: address ?? '' } };
};

const listStart: Transformer = (tagName, { start = '' }) => ({
  tagName,
  attribs: /^\d{1,4}$/.test(start) ? { start } : ({} as Record<string, string>),
});

const cell: Transformer = (tagName, attribs) => ({
  tagName,
  attribs: Object.fromEntries(
    Object.entries(attribs).filter(([, span]) => /^([2-9]|[1-9]\d)$/.test(span)),
  ),
});

const spans = ['colspan', 'rowspan'];

const allowed: IOptions = {
  allowedTags: [...blocks, 'br', 'strong', 'em', 'u', 'a', 'table', 'tr', 'th', 'td'],
  allowedAttributes: { a: ['href'], ol: ['start'], th: spans, td: spans },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  allowProtocolRelative: false,
  nonTextTags: ['script', 'style', 'textarea', 'option', 'xmp', 'title', 'xml', 'svg', 'iframe'],
  nestingLimit: 30,
};

/** The page has the one h1, so a text that brings its own moves down a level. */
const headings = (html: string) =>
  /<h1\b/i.test(html)
    ? { h1: 'h2', h2: 'h3', h3: 'h4', h5: 'h4', h6: 'h4' }
    : { h5: 'h4', h6: 'h4' };

/**
 * Keeps headings (h2 to h4), paragraphs, lists, tables, quotes, bold, italic, underline and links, and the
 * words of anything else. A text without words comes back empty.
 */
export function sanitizeRichText(html: string): string {
  const renamed = sanitizeHtml(html, {
    ...allowed,
    transformTags: {
      ...(headings(html) as Record<string, string>),
      ...{ b: 'strong', i: 'em', div: 'p' },
      a: link,
      ol: listStart,
      td: cell,
      th: cell,
    },
  });
  // Renaming can put one paragraph in another, which parsing again takes apart.
  const clean = sanitizeHtml(renamed, {
    ...allowed,
    exclusiveFilter: ({ tag, text }) => (blocks.includes(tag) || tag === 'table') && !text.trim(),
  });
  return plainText(clean) ? clean.trim() : '';
}
