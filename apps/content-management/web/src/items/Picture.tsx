import { contentFileUrl, type ContentValues } from '@hearth/content-management-contract';
import { Box, Icon } from '@hearth/web';
import { mdiImageOutline } from '@mdi/js';
import { useState } from 'react';

interface PictureProps {
  of: Pick<ContentValues, 'pictureId' | 'pictureAlt'>;
  /** Keeps its place, and is not fetched yet. */
  waiting?: boolean;
  sx?: object;
}

const frame = {
  alignSelf: 'flex-start',
  maxWidth: '100%',
  maxHeight: 360,
  borderRadius: 1,
  bgcolor: 'primary.light',
};
const placeholder = { display: 'grid', placeItems: 'center', p: 3, color: 'primary.main' };

export function Picture({ of: { pictureId, pictureAlt }, waiting, sx }: PictureProps) {
  const [failedId, setFailedId] = useState<string>();
  if (!pictureId) return null;
  if (waiting || failedId === pictureId) {
    return (
      <Box role="img" aria-label={pictureAlt ?? ''} sx={{ ...frame, ...placeholder, ...sx }}>
        <Icon path={mdiImageOutline} />
      </Box>
    );
  }
  return (
    <Box
      component="img"
      src={contentFileUrl(pictureId)}
      alt={pictureAlt ?? ''}
      loading="lazy"
      onError={() => setFailedId(pictureId)}
      sx={{ ...frame, display: 'block', objectFit: 'cover', ...sx }}
    />
  );
}
