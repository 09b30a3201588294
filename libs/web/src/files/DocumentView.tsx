import type { Block, DocumentData } from '@hearth/contracts';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { retold, t } from '../language/translate';
import { BothLanguages } from '../rich-text/BothLanguages';
import { Facts } from '../tables/Facts';
import { Muted } from '../ui/Muted';

interface Showing {
  /** The API path under which its pictures lie. */
  pictures?: string;
  /** For a record that is signed: not a word of it is translated. */
  verbatim?: boolean;
  /** Its words are the agency's own, and in the reader's language already. */
  asWritten?: boolean;
}

function BlockView({
  block,
  document: { phrases, asTyped },
  pictures = '',
  verbatim,
  asWritten,
}: Showing & { block: Block; document: DocumentData }) {
  const word = (text: string) => (verbatim || asWritten ? text : retold(text, phrases, t));
  const answer = (label = '', value?: string | null) =>
    value && !asTyped?.includes(label) ? retold(value, phrases) : value;
  switch (block.kind) {
    case 'heading':
      return (
        <Typography variant="h2" color="primary" sx={{ mt: 1 }}>
          {word(block.text)}
        </Typography>
      );
    case 'text':
      return (
        <div>
          {block.label && <Muted>{word(block.label)}</Muted>}
          <Typography dir="auto" sx={{ whiteSpace: 'pre-wrap' }}>
            {answer(block.label, block.text) ??
              (asWritten ? t('Not recorded') : word('Not recorded'))}
          </Typography>
        </div>
      );
    case 'rich':
      return <BothLanguages html={block.html} spanish={block.spanish} />;
    case 'facts':
      return (
        <Facts
          width="8.5rem"
          facts={block.facts.map(({ label, value }) => ({
            label: word(label),
            value: answer(label, value),
          }))}
        />
      );
    case 'ticks':
      return (
        <Facts
          facts={block.ticks.map(({ label, ticked }) => ({
            label: word(label),
            value: ticked ? word('Yes') : word('No'),
          }))}
        />
      );
    case 'table':
      return [
        ...block.rows.map((row, index) => (
          <Box key={index} sx={{ pl: 1.5, borderLeft: 3, borderColor: 'divider' }}>
            <Facts
              width="9rem"
              facts={block.columns
                .map(({ label }, column) => ({
                  label: word(label),
                  value: answer(label, row[column]),
                }))
                .filter(({ value }) => value !== null)}
            />
          </Box>
        )),
        block.total && (
          <Typography key="total" sx={{ fontWeight: 700 }}>
            {t('Total: {{total}}', { total: block.total })}
          </Typography>
        ),
      ];
    case 'boxed':
      return block.lines.map(({ title, detail }, index) => (
        <Typography key={index} color={block.urgent ? 'error' : undefined}>
          <strong>{word(title)}</strong> {detail}
        </Typography>
      ));
    case 'picture':
      return (
        <>
          {asWritten && <Muted aria-hidden>{block.label}</Muted>}
          <img
            src={`${pictures}/${block.fileId}`}
            alt={word(block.label)}
            style={{ maxWidth: 'min(100%, 24rem)', alignSelf: 'flex-start' }}
          />
        </>
      );
  }
}

/** The accessible twin of a PDF. */
export function DocumentView({ document, ...showing }: Showing & { document: DocumentData }) {
  return (
    <Stack spacing={2} useFlexGap lang={showing.verbatim ? 'en' : undefined}>
      {document.blocks.map((block, index) => (
        <BlockView key={index} block={block} document={document} {...showing} />
      ))}
    </Stack>
  );
}
