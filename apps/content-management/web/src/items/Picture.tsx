import { contentFileUrl, type ContentValues } from '@hearth/contracts';
import { Box } from '@hearth/web';

interface PictureProps {
  of: Pick<ContentValues, 'pictureId' | 'pictureAlt'>;
  sx?: object;
}

export function Picture({ of: { pictureId, pictureAlt }, sx }: PictureProps) {
  if (!pictureId) return null;
  return (
    <Box
      component="img"
      src={contentFileUrl(pictureId)}
      alt={pictureAlt ?? ''}
      loading="lazy"
      sx={{
        display: 'block',
        alignSelf: 'flex-start',
        maxWidth: '100%',
        maxHeight: 360,
        objectFit: 'cover',
        borderRadius: 1,
        bgcolor: 'primary.light',
        ...sx,
      }}
    />
  );
}
