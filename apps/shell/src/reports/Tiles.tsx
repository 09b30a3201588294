import { figureKinds, type FigureList, type FigureName, type Measured } from '@hearth/contracts';
import { Box, ButtonBase, Muted, say, Status, t, Typography } from '@hearth/web';
import { useAsked } from './asked';
import { valueText } from './words';

const tile = {
  flexDirection: 'column',
  alignItems: 'start',
  justifyContent: 'start',
  gap: 0.25,
  width: '100%',
  height: '100%',
  p: 2,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  bgcolor: 'background.paper',
  '&:hover': { borderColor: 'primary.main' },
};

function Value({ figure, value, detail }: Measured & { figure: FigureName }) {
  const text = valueText(figureKinds[figure].unit, value);
  return (
    <>
      {value === null ? (
        <Typography sx={{ py: 0.75 }}>{text}</Typography>
      ) : (
        <Typography sx={{ fontSize: '1.75rem', fontWeight: 700, lineHeight: 1.25 }}>
          {text}
        </Typography>
      )}
      {detail && <Muted>{say(detail)}</Muted>}
    </>
  );
}

interface TilesProps {
  figures: readonly FigureName[];
  items: FigureList['items'];
  /** How many stand side by side on a wide screen. */
  across: number;
}

/** A figure that no service answered for says so. */
export function Tiles({ figures, items, across }: TilesProps) {
  const gridTemplateColumns = {
    xs: 'repeat(auto-fit, minmax(9rem, 1fr))',
    md: `repeat(${across}, 1fr)`,
  };
  const { linkTo } = useAsked();
  return (
    <Box
      component="ul"
      sx={{ display: 'grid', gridTemplateColumns, gap: 1.5, listStyle: 'none', m: 0, p: 0 }}
    >
      {figures.map((figure) => {
        const measured = items.find((one) => one.figure === figure);
        return (
          <li key={figure}>
            <ButtonBase href={linkTo({ figure })} sx={tile}>
              <Muted>{t(figureKinds[figure].label)}</Muted>
              {measured ? <Value {...measured} /> : <Status tone="waiting">{t('Missing')}</Status>}
            </ButtonBase>
          </li>
        );
      })}
    </Box>
  );
}
