import { figureKinds, figureNames, type FigureName, type Measured } from '@hearth/contracts';
import { ButtonBase, Muted, say, Status, t, Typography } from '@hearth/web';
import { Grid } from '@hearth/web/records';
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

/** Every figure. One that no service answered for says so. */
export function Tiles({ items }: { items: (Measured & { figure: FigureName })[] }) {
  const { linkTo } = useAsked();
  return (
    <Grid role="list" width="9.25rem" sx={{ gap: 1.5, alignItems: 'stretch' }}>
      {figureNames.map((figure) => {
        const measured = items.find((one) => one.figure === figure);
        return (
          <div role="listitem" key={figure}>
            <ButtonBase href={linkTo({ figure })} sx={tile}>
              <Muted>{t(figureKinds[figure].label)}</Muted>
              {measured ? <Value {...measured} /> : <Status tone="waiting">{t('Missing')}</Status>}
            </ButtonBase>
          </div>
        );
      })}
    </Grid>
  );
}
