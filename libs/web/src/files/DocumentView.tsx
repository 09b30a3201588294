import type { Block } from '@hearth/contracts';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { withDatesRead } from '../language/format';
import { t, terms } from '../language/translate';
import { RichText } from '../rich-text/RichText';
import { Facts } from '../tables/Facts';
import { Muted } from '../ui/Muted';

interface Showing {
  /** The API path under which its pictures lie. */
  pictures?: string;
  /** For a record that is signed: not a word of it is translated. */
  verbatim?: boolean;
}

function BlockView({ block, pictures = '', verbatim }: Showing & { block: Block }) {
  const word = verbatim ? String : t;
  const answer = (value?: string | null) =>
    value && !verbatim ? withDatesRead(terms(value)) : value;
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
          {block.label && <Muted>{answer(word(block.label))}</Muted>}
          <Typography dir="auto" sx={{ whiteSpace: 'pre-wrap' }}>
            {block.text ?? word('Not recorded')}
          </Typography>
        </div>
      );
    case 'rich':
      return <RichText html={block.html} />;
    case 'facts':
      return (
        <Facts
          width="8.5rem"
          facts={block.facts.map(({ label, value }) => ({
            label: word(label),
            value: answer(value),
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
                  value: answer(row[column]),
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
    case 'picture':
      return (
        <img
          src={`${pictures}/${block.fileId}`}
          alt={word(block.label)}
          style={{ maxWidth: 'min(100%, 24rem)', alignSelf: 'flex-start' }}
        />
      );
  }
}

/** The accessible twin of a PDF. */
export function DocumentView({ blocks, ...showing }: Showing & { blocks: Block[] }) {
  return (
    <Stack spacing={2} useFlexGap lang={showing.verbatim ? 'en' : undefined}>
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} {...showing} />
      ))}
    </Stack>
  );
}
