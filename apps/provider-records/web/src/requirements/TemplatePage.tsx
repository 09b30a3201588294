import { homePaths, itemTitle, type RequirementTemplate } from '@hearth/provider-records-contract';
import {
  answer,
  api,
  Box,
  Button,
  Card,
  Muted,
  Notice,
  Page,
  Part,
  Rows,
  say,
  Status,
  t,
  Typography,
  useGoTo,
} from '@hearth/web';
import { ActionButton, Facts } from '@hearth/web/records';
import { useState } from 'react';
import { bodyOf, SAMPLE, summaryOf, TEMPLATE, titleOf, typesOf, UnpublishedForms } from './parts';
import { Preview } from './Preview';

interface Props {
  template: RequirementTemplate;
}

const change = (template: RequirementTemplate, changes: { active?: boolean; sample?: boolean }) =>
  answer(
    api.PUT(TEMPLATE, {
      params: { path: { id: template.id } },
      body: { ...bodyOf(template), ...changes },
    }),
  );

function TurnOn({ template }: Props) {
  // As it was previewed, whatever is read meanwhile.
  const [previewed, setPreviewed] = useState<RequirementTemplate>();
  const close = () => setPreviewed(undefined);
  return (
    <>
      <Button variant="contained" aria-haspopup="dialog" onClick={() => setPreviewed(template)}>
        {t('Preview and turn on')}
      </Button>
      {previewed && (
        <Preview {...previewed} body={{ ...bodyOf(previewed), active: true }} onClose={close}>
          <ActionButton
            variant="contained"
            label={t('Turn on')}
            act={() => change(previewed, { active: true })}
            done={t('The template is on')}
            onDone={close}
          />
        </Preview>
      )}
    </>
  );
}

function Actions({ template }: Props) {
  const { id, active, served } = template;
  const goTo = useGoTo();
  return (
    <>
      {served && !active && <TurnOn template={template} />}
      {served && (
        <Button variant="outlined" href={`${homePaths.templates}?id=${id}&form=edit`}>
          {t('Edit')}
        </Button>
      )}
      <Button
        variant={served ? 'outlined' : 'contained'}
        href={`${homePaths.templates}?id=${id}&form=copy`}
      >
        {t('Make a copy')}
      </Button>
      {active ? (
        <ActionButton
          key="off"
          label={t('Turn off')}
          ask={{
            title: t('Turn this template off?'),
            text: t(
              "Its items leave the homes' lists, and nobody is told when they lapse. The checks stay on record.",
            ),
          }}
          act={() => change(template, { active: false })}
          done={t('The template is off')}
        />
      ) : (
        <ActionButton
          key="remove"
          color="error"
          label={t('Remove')}
          ask={{
            title: t('Remove this template?'),
            text: t('This cannot be undone. The checks stay on record.'),
          }}
          act={() => answer(api.DELETE(TEMPLATE, { params: { path: { id } } }))}
          onDone={() => goTo(homePaths.templates, { replace: true })}
        />
      )}
    </>
  );
}

export const OnOrOff = ({ active }: { active: boolean }) => (
  <Status tone={active ? 'done' : 'neutral'}>{active ? t('Turned on') : t('Turned off')}</Status>
);

export function TemplatePage({ template }: Props) {
  const checked = (
    <ActionButton label={t('I have checked it')} act={() => change(template, { sample: false })} />
  );
  return (
    <Page title={titleOf(template)} actions={<Actions template={template} />}>
      {template.sample && (
        <Notice tone="waiting" action={template.served && checked}>
          {t(SAMPLE)}
        </Notice>
      )}
      <UnpublishedForms forms={template.unpublishedForms} />
      <Card>
        <Facts
          width="10rem"
          facts={[
            { label: t('Status'), value: <OnOrOff {...template} /> },
            { label: t('Provider types'), value: typesOf(template) },
            { label: t('Months that a license runs'), value: template.licenseMonths },
          ]}
        />
      </Card>
      <Part title={t('Items')}>
        {template.purpose === 'renewal' && (
          <Muted>
            {t("A renewal also asks for all that stays on a home's list from its first license.")}
          </Muted>
        )}
        <Card flush>
          <Rows>
            {template.requirements.map((item) => (
              <Box component="li" key={item.name} sx={{ px: 2, py: 1.25 }}>
                <Typography sx={{ fontWeight: 600 }}>
                  {say(
                    itemTitle({ name: [item.name, item.spanish ?? item.name], subjectName: null }),
                  )}
                </Typography>
                <Muted>{summaryOf(item)}</Muted>
              </Box>
            ))}
          </Rows>
        </Card>
      </Part>
    </Page>
  );
}
