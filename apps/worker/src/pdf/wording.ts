import type { Block, DocumentData, Translate } from '@hearth/contracts';

/** What the layouts themselves write. */
export const wordingIn = (t: Translate, agency: string) => ({
  page: t('Page {{page}} of {{pages}}', { page: '{page}', pages: '{pages}' }),
  total: t('Total'),
  yes: t('Yes'),
  no: t('No'),
  logo: t('Logo of {{agency}}', { agency }),
  certifies: t('This certifies that'),
  completed: t('completed the online course and passed its quiz'),
  date: t('Date'),
  issuedBy: t('Issued by'),
});
export type Wording = ReturnType<typeof wordingIn>;

/** Translates the title, headings and labels, which are declared in English. The service has written the values. */
export function withLabelsIn(t: Translate, document: DocumentData): DocumentData {
  const term = (entry: string) => t('{{entry, term}}', { entry });
  const labeled = <One extends { label?: string }>(one: One) =>
    one.label ? { ...one, label: term(one.label) } : one;
  function translated(block: Block): Block {
    switch (block.kind) {
      case 'heading':
        return { ...block, text: term(block.text) };
      case 'facts':
        return { ...block, facts: block.facts.map(labeled) };
      case 'table':
        return { ...block, columns: block.columns.map(labeled) };
      case 'ticks':
        return { ...labeled(block), ticks: block.ticks.map(labeled) };
      case 'text':
      case 'picture':
        return labeled(block);
      default:
        return block;
    }
  }
  return { ...document, title: term(document.title), blocks: document.blocks.map(translated) };
}
