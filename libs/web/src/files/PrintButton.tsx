import Button from '@mui/material/Button';
import { t } from '../language/translate';

export const PrintButton = () => (
  <Button variant="outlined" onClick={() => window.print()}>
    {t('Print')}
  </Button>
);
