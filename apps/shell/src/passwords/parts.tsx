import { Link, t, useParams } from '@hearth/web';

export const useToken = () => useParams()['token'] ?? '';

export const BackToLogin = () => (
  <Link href="/" sx={{ alignSelf: 'flex-start', py: 1.25 }}>
    {t('Back to login')}
  </Link>
);
