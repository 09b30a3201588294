import {
  definitionFaults,
  finished,
  formPaths,
  isSame,
  spotsOf,
  WHOLE_FORM,
  type DesignDetails,
} from '@hearth/forms-contract';
import {
  answer,
  api,
  Box,
  Button,
  explain,
  isRefusal,
  lookupsQuery,
  mustWait,
  Notice,
  Page,
  Stack,
  t,
  tell,
  usePortal,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { ActionButton, TabBar } from '@hearth/web/records';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Assignments } from '../assignments/Assignments';
import { AnswersDownload } from '../custom-forms/AnswersDownload';
import { Clashes } from './Clashes';
import { DesignActions } from './DesignActions';
import { Standing } from './designs';
import { FormSettings } from './FormSettings';
import { isSaved } from './keeper';
import { Phone } from './Phone';
import { Publish } from './Publish';
import { Sections } from './Sections';
import { useKeeper } from './use-keeper';
import { useToolsOf } from './use-tools';
import { Versions } from './Versions';
import { nameOf, questionsIn } from './words';
import { BenchContext, ToolsContext, useBench } from './workbench';

const roomForPhone = window.matchMedia('(min-width: 1200px)');

function watchRoom(changed: () => void) {
  roomForPhone.addEventListener('change', changed);
  return () => roomForPhone.removeEventListener('change', changed);
}

function Tabs() {
  const { draft, design, opened } = useBench();
  const { id, published } = design;
  const isWide = useSyncExternalStore(watchRoom, () => roomForPhone.matches);
  const withPhone = (editing: ReactNode) => (
    <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 3 }}>
      <Stack spacing={2.5} useFlexGap sx={{ flex: 1, minWidth: 0 }}>
        {editing}
      </Stack>
      {isWide && <Phone beside definition={draft} near={opened.findLast(Boolean)} />}
    </Box>
  );
  const settings = (
    <>
      <FormSettings />
      <DesignActions />
    </>
  );
  const tabs = [
    { name: 'questions', label: t('Questions'), panel: withPhone(<Sections />) },
    { name: 'settings', label: t('Settings'), panel: withPhone(settings) },
    !isWide && { name: 'preview', label: t('Preview'), panel: <Phone definition={draft} /> },
    published && {
      name: 'assign',
      label: t('Assign'),
      panel: <Assignments designId={id} definition={published.definition} />,
    },
    published && { name: 'answers', label: t('Answers'), panel: <AnswersDownload designId={id} /> },
    published && { name: 'versions', label: t('Versions'), panel: <Versions /> },
  ].filter((tab) => !!tab);
  const wanted = useUrlState().search.get('tab');
  const current = tabs.find(({ name }) => name === wanted) ?? tabs[0];
  return (
    <TabBar label={nameOf(draft)} tabs={tabs} current={current?.name ?? ''}>
      {current?.panel}
    </TabBar>
  );
}

function NotSaved({ failure }: { failure: unknown }) {
  const isTooMuch = isRefusal(failure, 400) || isRefusal(failure, 413);
  return mustWait(failure) ? (
    <Notice tone="waiting">
      {t('Your changes are kept on this device, and will be saved when the portal can be reached.')}
    </Notice>
  ) : (
    <Notice tone="overdue">
      {t('Your latest changes are on this device only.')}{' '}
      {isTooMuch ? t('Shorten what is too long, and they will be saved.') : explain(failure)}
    </Notice>
  );
}

function Notices() {
  const { design, faults } = useBench();
  const ofForm = faults.filter(({ key }) => key === WHOLE_FORM);
  const params = { path: { id: design.id } };
  const restore = (
    <ActionButton
      label={t('Bring it back')}
      act={() => answer(api.POST('/api/forms/designs/{id}/restore', { params }))}
    />
  );
  return (
    <>
      {design.sample && (
        <Notice tone="neutral">
          {t("This is a sample. Check it against your agency's rules before you publish it.")}
        </Notice>
      )}
      {design.retired && (
        <Notice tone="neutral" action={restore}>
          {t('This form is retired, and is offered to nobody.')}
        </Notice>
      )}
      {ofForm.length > 0 && <Notice tone="waiting">{ofForm.map(tell).join(' ')}</Notice>}
    </>
  );
}

export function Editor({ design }: { design: DesignDetails }) {
  const keeper = useKeeper(design);
  const editing = keeper.state.useValue();
  const { draft, quarrel, failure } = editing;
  const { tools, openKey, undoBar } = useToolsOf(keeper);
  const { published, usedKeys } = design;
  const faults = definitionFaults(draft, {
    published: published?.definition,
    usedKeys,
    states: usePortal().data?.states,
    homeTypeIds: useQuery(lookupsQuery).data?.providerTypes.map(({ id }) => id),
  });
  const rows = spotsOf(draft).find(({ question }) => question.key === openKey)?.rows;
  const opened = [openKey ?? undefined, rows?.key];
  const changed = !isSame(finished(draft), published?.definition);
  const pending = failure || quarrel ? t('Not saved yet') : t('Saving…');

  return (
    <ToolsContext value={tools}>
      <BenchContext value={{ draft, design, faults, opened, questions: questionsIn(draft) }}>
        <Page
          title={nameOf(draft)}
          lead={
            <>
              <Standing {...design} number={published?.number ?? null} changed={changed} />{' '}
              <span>{isSaved(editing) ? t('Saved') : pending}</span>
            </>
          }
          actions={
            <>
              <Button href={formPaths.builder}>{t('Back to the list')}</Button>
              {!design.retired && <Publish keeper={keeper} />}
            </>
          }
        >
          {failure && <NotSaved failure={failure} />}
          <Notices />
          <Tabs />
          {undoBar}
          {quarrel && (
            <Clashes
              clashes={quarrel.clashes}
              mine={draft}
              theirs={quarrel.theirs.draft}
              onChosen={(chosen) => void keeper.choose(chosen)}
            />
          )}
        </Page>
      </BenchContext>
    </ToolsContext>
  );
}
