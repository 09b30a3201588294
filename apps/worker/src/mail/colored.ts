const escaped = (text: string) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A mail's paragraphs under a band in the agency's color. It loads nothing, and only the portal's link is one. */
export function colored(name: string, color: string, paragraphs: string[], link: string) {
  const body = paragraphs.map((text) =>
    text === link
      ? `<p><a href="${escaped(link)}" style="color:${color}">${escaped(link)}</a></p>`
      : `<p>${escaped(text).replaceAll('\n', '<br>')}</p>`,
  );
  return [
    '<div style="max-width:40em;font:16px/1.5 sans-serif;overflow-wrap:anywhere">',
    `<p style="padding:12px 16px;font-weight:bold;color:#FFFFFF;background:${color}">${escaped(name)}</p>`,
    ...body,
    '</div>',
  ].join('\n');
}
