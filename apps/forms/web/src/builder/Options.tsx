import type { Question, Wording } from '@hearth/forms-contract';
import { Box, Button, Icon, IconButton, Muted, t, Typography } from '@hearth/web';
import { BareInput } from '@hearth/web/forms';
import { Grid } from '@hearth/web/records';
import { mdiClose, mdiPlus } from '@mdi/js';
import { Fragment, useId } from 'react';
import {
  add,
  changeQuestion,
  newOption,
  pasteOptions,
  remove,
  type List,
  type Option,
} from './edits';
import { DropGap, Movable } from './sorting';
import { nameOf } from './words';
import { controlName, focusOn, useTools } from './workbench';

export function Options({ question: { key, options = [] } }: { question: Question }) {
  const { edit, discard } = useTools();
  const id = useId();
  const list: List = { name: 'options', of: key };
  const change = (changed: Option[]) =>
    edit((draft) => changeQuestion(draft, key, { options: changed }));

  function addAt(index: number) {
    const option = newOption();
    edit((draft) => add(draft, list, option, index));
    focusOn(controlName(option.key, 'en'));
  }

  const input = (option: Option, index: number, side: keyof Wording, label: string) => (
    <BareInput
      fullWidth
      name={controlName(option.key, side)}
      value={option.label[side]}
      placeholder={side === 'en' ? t('In English') : t('In Spanish')}
      inputProps={{ 'aria-label': label, lang: side }}
      onChange={({ target }) =>
        change(options.with(index, { ...option, label: { ...option.label, [side]: target.value } }))
      }
      onKeyDown={(event) => event.key === 'Enter' && addAt(index + 1)}
      onPaste={(event) => {
        const text = event.clipboardData.getData('text/plain');
        if (!/[\r\n\t]/.test(text.trim())) return;
        event.preventDefault();
        change(pasteOptions(options, index, side, text));
      }}
    />
  );

  return (
    <div role="group" aria-labelledby={id}>
      <Typography id={id} sx={{ fontWeight: 600, fontSize: '0.9375rem' }}>
        {t('Options')}
      </Typography>
      <Muted>{t('Press Enter for the next one, or paste a list with one on each line.')}</Muted>
      {options.map((option, index) => {
        const [label, title] = [t('Option {{number}}', { number: index + 1 }), nameOf(option)];
        return (
          <Fragment key={option.key}>
            <DropGap {...list} index={index} />
            <Movable list={list} item={option} title={title}>
              {(handle) => (
                <Box sx={{ display: 'flex', alignItems: 'flex-start', mx: -1 }}>
                  {handle}
                  <Grid width="9rem" sx={{ flex: 1, minWidth: 0, gap: 0.5 }}>
                    {input(option, index, 'en', label)}
                    {input(option, index, 'es', t('{{label}} in Spanish', { label }))}
                  </Grid>
                  <IconButton
                    aria-label={`${t('Remove')} ${title}`}
                    onClick={() =>
                      discard(t('Removed “{{title}}”.', { title }), (draft) =>
                        remove(draft, list, option.key),
                      )
                    }
                  >
                    <Icon path={mdiClose} fontSize="small" />
                  </IconButton>
                </Box>
              )}
            </Movable>
          </Fragment>
        );
      })}
      <DropGap {...list} index={options.length} />
      <Button startIcon={<Icon path={mdiPlus} />} onClick={() => addAt(options.length)}>
        {t('Add an option')}
      </Button>
    </div>
  );
}
