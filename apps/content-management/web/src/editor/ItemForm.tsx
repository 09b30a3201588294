import {
  contentKinds,
  draftFields,
  spanishName,
  type KindName,
  type Saved,
} from '@hearth/content-management-contract';
import {
  announce,
  Button,
  Refusal,
  t,
  useCaller,
  useGoTo,
  useToday,
  useUrlState,
} from '@hearth/web';
import { checkTyped, EntryForm, useEditing, useEntry } from '@hearth/web/forms';
import { Sheet, TabBar } from '@hearth/web/records';
import { Fragment, useState, type BaseSyntheticEvent } from 'react';
import { OutdatedSpanish } from './OutdatedSpanish';
import { EDITING, NEW, readItem, saveItem } from './items';
import { usualTabs, type ItemTab, type Opened } from './tabs';

export interface ItemFormProps {
  kind: KindName;
  item?: Saved;
  tabsOf?: (opened: Opened) => ItemTab[];
  firstTab?: string;
}

const documentKinds: KindName[] = ['documents', 'carousel-documents', 'forms'];

function confirmation(kind: KindName, isNew: boolean) {
  if (documentKinds.includes(kind))
    return t(isNew ? 'Document uploaded successfully' : 'Document updated successfully');
  return t(isNew ? 'Record created successfully' : 'Record updated successfully');
}

function whoSees({ status, liveVersion, nextBeginDate: date }: Saved, publish: boolean) {
  if (publish && date)
    return t('It shows from {{date, day}}. Until then, readers keep the earlier version.', {
      date,
    });
  if (publish)
    return t(status === 'active' ? 'Published' : 'Published, but it shows only between its dates');
  return t(liveVersion ? 'Draft saved. Readers still see the published version.' : 'Draft saved');
}

/** One form across all the tabs. It checks what a draft needs, and the server the rest on publishing. */
export function ItemForm({ kind: name, item, tabsOf = usualTabs, firstTab }: ItemFormProps) {
  const kind = contentKinds[name];
  const { search, change } = useUrlState();
  const goTo = useGoTo();
  const today = useToday();
  const timeZone = useCaller().agencyZone;
  const [fields] = useState(() => draftFields(kind));
  const entry = useEntry({
    fields,
    draftName: `content ${name} ${item?.id ?? NEW}`,
    initial: item ?? { ...kind.initial, timeZone, date: search.get('date') },
  });
  const keyOf = () => ({ kind: name, id: item?.id ?? entry.entered().id });
  const { adopt, fromVersion } = useEditing(entry, {
    record: item,
    reread: () => readItem(keyOf()),
  });

  function onRestored(restored: Saved) {
    entry.clear();
    adopt(restored);
  }
  const [toCheck, setToCheck] = useState<Saved>();
  const tabs = tabsOf({ kind: name, item, onRestored, onConfirmed: adopt });
  const current = tabs.find((tab) => tab.name === (search.get('tab') ?? firstTab)) ?? tabs[0];

  function reveal(isWrong: (field: string) => boolean) {
    const wrong = [current, ...tabs].find((tab) => tab?.fields?.some(isWrong));
    if (wrong && wrong !== current) change({ tab: wrong.name }, { replace: true });
  }
  function refused(error: unknown): never {
    const errors = error instanceof Refusal ? error.errors : [];
    reveal((field) => errors.some((one) => one.field.split('.')[0] === field));
    throw error;
  }
  function onSaved(saved: Saved, publish: boolean) {
    announce(`${confirmation(name, !item)}. ${whoSees(saved, publish)}`);
    if (publish && saved.outdatedSpanish.length === 0) return goTo(kind.path);
    if (publish) setToCheck(saved);
    return item ? adopt(saved) : change({ id: saved.id, date: null }, { replace: true });
  }
  function correctSpanish({ outdatedSpanish: [path = ''] }: Saved) {
    setToCheck(undefined);
    // The Spanish of a row stands beside its English.
    const [first] = path.split('.');
    reveal((field) => field === (first === path ? spanishName(path) : first));
  }

  const save = (publish: boolean) => async (event: BaseSyntheticEvent) => {
    await entry.submit(
      ({ values }) =>
        fromVersion((version) => saveItem(keyOf(), { ...values, version, publish })).catch(refused),
      (saved) => onSaved(saved, publish),
    )(event);
    const isWrong = (field: string) => entry.form.getFieldState(field).invalid;
    // It did not get as far as the server, which would have said what else is missing.
    if (publish && Object.keys(fields).some(isWrong))
      entry.showErrors(checkTyped(kind.fields, entry.form.getValues(), today).errors);
    reveal(isWrong);
  };

  return (
    <>
      <EntryForm
        entry={entry}
        place={EDITING}
        onSubmit={save(false)}
        layout={
          <TabBar label={t('Parts')} tabs={tabs} current={current?.name ?? ''}>
            <Fragment key={current?.name}>{current?.content}</Fragment>
          </TabBar>
        }
      >
        <Button variant="contained" onClick={(event) => void save(true)(event)}>
          {t('Publish')}
        </Button>
        {/* The Enter key presses this one, so that nothing is published by a slip. */}
        <Button type="submit" variant="outlined">
          {t('Save draft')}
        </Button>
        <Button href={kind.path}>{t('Close')}</Button>
      </EntryForm>
      {toCheck && (
        <Sheet wide title={t('Is the Spanish still right?')} onClose={() => goTo(kind.path)}>
          <OutdatedSpanish item={toCheck} onConfirmed={() => goTo(kind.path)}>
            <Button variant="contained" onClick={() => correctSpanish(toCheck)}>
              {t('Correct the Spanish')}
            </Button>
          </OutdatedSpanish>
        </Sheet>
      )}
    </>
  );
}
