import {
  audience,
  contentKinds,
  isSpanishName,
  type KindName,
  type Saved,
} from '@hearth/content-management-contract';
import { Empty, Muted, Part, t } from '@hearth/web';
import { Controls } from '@hearth/web/forms';
import type { ReactNode } from 'react';
import { OutdatedSpanish } from './OutdatedSpanish';
import { Preview, type PreviewProps } from './Preview';
import { Sheaf } from './Sheaf';
import { Versions } from './Versions';

/** The form of an item, as its tabs see it. */
export interface Opened {
  kind: KindName;
  /** As last saved. A new one has none. */
  item?: Saved;
  onRestored: (item: Saved) => void;
  /** For a newer version that leaves what is typed as it is. */
  onConfirmed: (item: Saved) => void;
}

export interface ItemTab {
  name: string;
  label: string;
  /** The fields that it shows, so that it can be opened when one of them is wrong. */
  fields?: string[];
  content: ReactNode;
}

const isAudience = (name: string) => name in audience || name === 'visitorsOnly';

const NotSavedYet = () => (
  <Empty title={t('Not saved yet')}>{t('Save a draft, and it appears here.')}</Empty>
);

export const versionsTab = ({ item, onRestored }: Opened): ItemTab => ({
  name: 'versions',
  label: t('Versions'),
  content: item ? <Versions {...{ item, onRestored }} /> : <NotSavedYet />,
});

/** The Spanish of a row, such as a course's module, stands beside its English instead. */
export function spanishTab({ kind, item, onConfirmed }: Opened): ItemTab {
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
        {item && <OutdatedSpanish {...{ item, onConfirmed }} />}
        <Controls fields={fields} names={names} />
      </Sheaf>
    ),
  };
}

export const viewTab = ({ item }: Opened, more?: PreviewProps['more']): ItemTab => ({
  name: 'view',
  label: t('View'),
  content: item ? <Preview {...{ item, more }} /> : <NotSavedYet />,
});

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
    viewTab(opened),
    versionsTab(opened),
  ];
}
