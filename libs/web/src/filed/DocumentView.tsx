import type { Block } from '@hearth/contracts';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { t, term } from '../language/translate';
import { RichText } from '../rich-text/RichText';
import { Facts } from '../tables/Facts';
import { Muted } from '../ui/Muted';

function BlockView({ block, pictures }: { block: Block; pictures: string }) {
  switch (block.kind) {
    case 'heading':
      return (
        <Typography variant="h2" color="primary" sx={{ mt: 1 }}>
          {term(block.text)}
        </Typography>
      );
    case 'text':
      return (
        <div>
          {block.label && <Muted>{term(block.label)}</Muted>}
          <Typography sx={{ whiteSpace: 'pre-wrap' }}>{block.text ?? t('Not recorded')}</Typography>
        </div>
      );
    case 'rich':
      return <RichText html={block.html} />;
    case 'facts':
      return (
        <Facts
          width="8.5rem"
          facts={block.facts.map(({ label, value }) => ({ label: term(label), value }))}
        />
      );
    case 'ticks':
      return (
        <Facts
          facts={block.ticks.map(({ label, ticked }) => ({
            label: term(label),
            value: ticked ? t('Yes') : t('No'),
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
                  label: term(label),
                  value: row[column],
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
          alt={block.label}
          style={{ maxWidth: 'min(100%, 24rem)', alignSelf: 'flex-start' }}
        />
      );
  }
}

/** The accessible twin of a PDF. `pictures` is the API path under which its pictures lie. */
export function DocumentView({ blocks, pictures = '' }: { blocks: Block[]; pictures?: string }) {
  return (
    <Stack spacing={2} useFlexGap>
      {blocks.map((block, index) => (
        <BlockView key={index} {...{ block, pictures }} />
      ))}
    </Stack>
  );
}
