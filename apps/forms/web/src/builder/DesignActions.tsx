import { draftLimits, formPaths, type Definition } from '@hearth/forms-contract';
import { answer, api, Button, Inline, t, useCaller, useGoTo } from '@hearth/web';
import { ActionButton, saveFile } from '@hearth/web/records';
import { v4 as newId } from 'uuid';
import { createDesign, designPath } from './designs';
import { unsavedOf } from './use-keeper';
import { nameOf } from './words';
import { useBench } from './workbench';

function asCopy({ title: { en, es }, ...rest }: Definition): Definition {
  const marked = (text: string, mark: string) =>
    text && text.slice(0, draftLimits.title - mark.length) + mark;
  return { ...rest, title: { en: marked(en, ' (copy)'), es: marked(es, ' (copia)') } };
}

/** What can be done with a form as a whole. */
export function DesignActions() {
  const { draft, design } = useBench();
  const userId = useCaller().id;
  const goTo = useGoTo();
  const params = { path: { id: design.id } };
  const title = nameOf(draft);
  const download = () =>
    saveFile(
      new Blob([JSON.stringify(draft, null, 2)], { type: 'application/json' }),
      `${title}.json`,
    );
  return (
    <Inline>
      <ActionButton
        variant="outlined"
        label={t('Duplicate this form')}
        act={() => createDesign(newId(), asCopy(draft))}
        done={t('This is the copy')}
        onDone={({ id }) => goTo(designPath(id))}
      />
      <Button variant="outlined" onClick={download}>
        {t('Download as a file')}
      </Button>
      {design.published && !design.retired && (
        <ActionButton
          color="error"
          label={t('Retire')}
          ask={{
            title: t('Retire “{{title}}”?', { title }),
            text: t(
              'It is no longer offered or assigned. What was begun can be finished, and all answers stay readable. You can bring it back.',
            ),
          }}
          act={() => answer(api.POST('/api/forms/designs/{id}/retire', { params }))}
        />
      )}
      {!design.published && (
        <ActionButton
          color="error"
          label={t('Delete')}
          ask={{
            title: t('Delete “{{title}}”?', { title }),
            text: t('What was typed in it is gone for good.'),
          }}
          act={() => answer(api.DELETE('/api/forms/designs/{id}', { params }))}
          done={t('Deleted')}
          onDone={() => {
            unsavedOf(userId, design.id).remove();
            goTo(formPaths.builder, { replace: true });
          }}
        />
      )}
    </Inline>
  );
}
