import {
  contentKinds,
  inLanguage,
  withoutOutdated,
  type Published,
  type Saved,
} from '@hearth/content-management-contract';
import type { Values } from '@hearth/contracts';
import { CheckInput, Muted, t } from '@hearth/web';
import { Facts } from '@hearth/web/records';
import { useState, type ReactNode } from 'react';
import { WholeCard } from '../items/cards';
import { audienceOf } from './standing';

export interface PreviewProps {
  item: Saved;
  /** What else readers get of this kind. */
  more?: (asRead: Published) => ReactNode;
}

export function Preview({ item, more }: PreviewProps) {
  const [spanish, setSpanish] = useState(false);
  const values = withoutOutdated(item as Values, item.outdatedSpanish) as Saved;
  const asRead = inLanguage(spanish ? 'es' : 'en', contentKinds[item.kind].fields, values);
  return (
    <>
      <Muted>{t('As it was last saved.')}</Muted>
      <CheckInput
        label={t('As a reader of Spanish gets it')}
        checked={spanish}
        onChange={setSpanish}
      />
      <WholeCard item={asRead} />
      {more?.(asRead)}
      <Facts width="100%" facts={[{ label: t('For'), value: audienceOf(item) }]} />
    </>
  );
}
