import { formatDay, formatTime, type Phrase } from '@hearth/contracts';
import i18next from 'i18next';

void i18next.init({
  lng: 'en',
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // React escapes what it shows.
  interpolation: { escapeValue: false },
});
i18next.services.formatter?.add('day', formatDay);
i18next.services.formatter?.add('time', formatTime);

/** Visible text, by its English. What people typed goes in `values`, and never in `english`. */
export function t(english: string, values?: Record<string, string | number>): string {
  return i18next.t(english, { replace: values });
}

export const say = ({ text, values }: Phrase) => t(text, values);
