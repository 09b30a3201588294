import {
  audience,
  contentKinds,
  isSpanishName,
  type KindName,
  type Saved,
} from '@hearth/contracts';
import { Card, Empty, Muted, Part, Stack, t } from '@hearth/web';
import { Controls } from '@hearth/web/forms';
import { Facts } from '@hearth/web/records';
import type { ReactNode } from 'react';
import { WholeCard } from '../items/cards';
import { audienceOf } from './standing';
import { Versions } from './Versions';

/** The form of an item, as its tabs see it. */
export interface Opened {
  kind: KindName;
  /** As last saved. A new one has none. */
  item?: Saved;
  onRestored: (item: Saved) => void;
}

export interface ItemTab {
  name: string;
  label: string;
  /** The fields that it shows, so that it can be opened when one of them is wrong. */
  fields?: string[];
  content: ReactNode;
}

const isAudience = (name: string) => name in audience || name === 'visitorsOnly';

export const Sheaf = ({ children }: { children: ReactNode }) => (
  <Card>
    <Stack spacing={2} useFlexGap>
      {children}
    </Stack>
  </Card>
);

const NotSavedYet = () => (
  <Empty title={t('Not saved yet')}>{t('Save a draft, and it appears here.')}</Empty>
);

export const versionsTab = ({ item, onRestored }: Opened): ItemTab => ({
  name: 'versions',
  label: t('Versions'),
  content: item ? <Versions {...{ item, onRestored }} /> : <NotSavedYet />,
});

/** The Spanish of a row, such as a course's module, stands beside its English instead. */
export function spanishTab({ kind }: Opened): ItemTab {
  const { fields } = contentKinds[kind];
  const names = Object.keys(fields).filter(isSpanishName);
  return {
    name: 'spanish',
    label: t('Spanish'),
    fields: names,
    content: (
      <Sheaf>
        <Muted>
          {t('For readers who have chosen Spanish. Where it is empty, they get the English.')}
        </Muted>
        <Controls fields={fields} names={names} />
      </Sheaf>
    ),
  };
}

const Preview = ({ item }: { item: Saved }) => (
  <>
    <Muted>{t('As it was last saved.')}</Muted>
    <WholeCard item={item} />
    <Facts width="100%" facts={[{ label: t('For'), value: audienceOf(item) }]} />
  </>
);

export function usualTabs(opened: Opened): ItemTab[] {
  const { fields } = contentKinds[opened.kind];
  const names = Object.keys(fields).filter((name) => !isSpanishName(name));
  const form = (
    <>
      <Sheaf>
        <Controls fields={fields} names={names.filter((name) => !isAudience(name))} />
      </Sheaf>
      <Part title={t('Who sees it, and when')}>
        <Sheaf>
          <Controls fields={fields} names={names.filter(isAudience)} />
        </Sheaf>
      </Part>
    </>
  );
  return [
    { name: 'edit', label: t('Edit'), fields: names, content: form },
    spanishTab(opened),
    {
      name: 'view',
      label: t('View'),
      content: opened.item ? <Preview item={opened.item} /> : <NotSavedYet />,
    },
    versionsTab(opened),
  ];
}
