import type { Overview } from '@hearth/children-contract';
import { Box, t, tones } from '@hearth/web';
import { useChildPath } from '../child/current-children';

const round = { flex: 'none', width: 72, height: 72, borderRadius: '50%' };

/** The newest photo or, without one, an initial. */
export function Portrait({ photoId, firstName: name }: Pick<Overview, 'photoId' | 'firstName'>) {
  const path = useChildPath();
  return photoId ? (
    <Box
      component="img"
      src={`${path}/child-photos/${photoId}/file`}
      alt={t('Photo of {{name}}', { name })}
      sx={{ ...round, objectFit: 'cover' }}
    />
  ) : (
    <Box
      aria-hidden
      sx={{
        ...round,
        ...tones.neutral,
        display: 'grid',
        placeItems: 'center',
        fontSize: 28,
        fontWeight: 700,
      }}
    >
      {[...name][0]}
    </Box>
  );
}
