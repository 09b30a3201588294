import type { Language } from '@hearth/contracts';
import Box from '@mui/material/Box';
import type { MouseEvent } from 'react';
import { useGoTo } from '../navigation/use-go-to';
import { prose } from './prose';

/** Screen readers find their way by headings, so none may skip a level. */
function headingsFrom(top: number, html: string): string {
  const above: string[] = [];
  return html.replace(/<h(\d)>(.*?)<\/h\1>/gs, (_, written: string, words: string) => {
    while ((above.at(-1) ?? '') >= written) above.pop();
    const level = Math.min(top + above.push(written) - 1, 6);
    return `<h${level}>${words}</h${level}>`;
  });
}

/** A wide table scrolls by itself, also by keyboard, and not the page with it. */
const withScrollingTables = (html: string) =>
  html
    .replaceAll('<table>', '<div class="tableWrapper" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');

interface RichTextProps {
  /** As the server has sanitized it. Never what is still being typed. */
  html: string;
  /** The level of its first headings: one below that of the heading that it stands under. */
  level?: 2 | 3 | 4;
  /** What it is written in, which may not be the language of the page. */
  language?: Language;
}

export function RichText({ html, level = 2, language = 'en' }: RichTextProps) {
  const goTo = useGoTo();
  function follow(event: MouseEvent) {
    const href = (event.target as Element).closest('a')?.getAttribute('href') ?? '';
    if (!/^\/(?!api\/)/.test(href) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(href);
  }
  return (
    <Box
      lang={language}
      sx={prose}
      onClick={follow}
      dangerouslySetInnerHTML={{ __html: withScrollingTables(headingsFrom(level, html)) }}
    />
  );
}
