import { announce, t } from '@hearth/web';

export const saved = (close: () => void) => () => {
  announce(t('Changes saved'));
  close();
};
