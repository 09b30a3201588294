import type { Fields, Values } from '@hearth/contracts';
import type { Lead } from '@hearth/forms-contract';
import {
  applicantFields,
  homePaths,
  workerChoice,
  type ApplicantPreview,
  type NewApplicant,
} from '@hearth/provider-records-contract';
import {
  announce,
  answer,
  api,
  Loaded,
  Notice,
  Refusal,
  t,
  Typography,
  useCaller,
  useGoTo,
  useRead,
  useServedStates,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { useState } from 'react';
import { fromLead } from './from-lead';

const PREVIEW = '/api/provider-records/applicants/preview';
const NEW = 'new';

/** They are asked only where the lead has an answer to check. */
const SELDOM = ['birthDate', 'gender', 'homePhone'];

function previewOf(leadId: string, typed: Record<string, unknown>) {
  const names = ['name', 'email', 'partnerEmail', 'phone', 'street', 'zip', 'state', 'type'];
  const given = names
    .filter((name) => typed[name])
    .map((name) => [name, String(typed[name])] as const);
  return { query: { leadId, ...Object.fromEntries(given) } };
}

/** It is named after the homes that it offers, so an answer does not outlive them. */
const sameAs = ({ alike }: ApplicantPreview) => `same-${alike.map(({ id }) => id).join('-')}`;

/** What has to be answered before a home is made. */
function questionsOf(preview: ApplicantPreview, asksTemplate: boolean): Fields {
  const labels = {
    ...Object.fromEntries(
      preview.alike.map(({ id, closed, ...home }) => [
        id,
        closed
          ? t('Yes: {{name}} ({{number}}), which is closed', home)
          : t('Yes: {{name}} ({{number}})', home),
      ]),
    ),
    [NEW]: t('No, this is a new home'),
  };
  return {
    ...(preview.alike.length > 0 && {
      [sameAs(preview)]: {
        ...{
          kind: 'choice',
          radios: true,
          required: true,
          verbatim: true,
          labels,
          options: Object.keys(labels),
        },
        label: t('A home with this name, email, phone or address is on record. Is it the same?'),
        hint: t('If it is, the lead is linked to it, and nobody is invited.'),
      },
    }),
    ...(asksTemplate &&
      !preview.hasTemplate && {
        withoutList: {
          kind: 'boolean',
          mustTick: true,
          label: 'Go on without a checklist',
          hint: 'No licensing template is on for this state and type of home. The family gets its list once an Admin turns one on.',
        },
      }),
  };
}

interface Props {
  lead: Lead;
  onClose: () => void;
}

function Form({
  lead,
  onClose,
  staff,
  first,
}: Props & { staff: { id: string; name: string }[]; first: ApplicantPreview }) {
  const [goTo, caller] = [useGoTo(), useCaller()];
  const initial = fromLead(lead, useServedStates());
  const [questions, ask] = useState(() => questionsOf(first, Boolean(initial.state)));
  const own: Fields = {
    ...Object.fromEntries(
      Object.entries(applicantFields).filter(
        ([name]) => !SELDOM.includes(name) || lead.answers[name],
      ),
    ),
    ...workerChoice(staff),
  };

  async function make(id: string, values: Values) {
    const params = previewOf(lead.id, values);
    const preview = await answer(api.GET(PREVIEW, { params }));
    const already = t('This lead has already become a home.');
    if (preview.homeId) return { homeId: preview.homeId, news: already };

    const same = preview.alike.find((home) => home.id === values[sameAs(preview)]);
    if (same) {
      const body = { id, version: lead.version, status: 'became-a-home', homeId: same.id } as const;
      await answer(
        api.POST('/api/forms/leads/{id}/notes', { params: { path: { id: lead.id } }, body }),
      );
      return { homeId: same.id, news: t('{{name}} was already on record.', { name: same.name }) };
    }
    const asked = questionsOf(preview, true);
    ask(asked);
    if (Object.keys(asked).some((name) => !values[name]))
      throw new Refusal(
        409,
        'Nothing is saved yet. Answer the questions above, and send the form again.',
      );

    const entered = Object.fromEntries(Object.entries(values).filter(([name]) => name in own));
    const body = { ...(entered as NewApplicant), id, leadId: lead.id };
    const { id: homeId, made } = await answer(
      api.POST('/api/provider-records/applicants', { body }),
    );
    const news =
      body.email || body.partnerEmail
        ? t('The home is made, and each applicant with an email address is invited.')
        : t('The home is made. Nobody is invited, since there is no email address.');
    return { homeId, news: made ? news : already };
  }
  return (
    <>
      <Typography>
        {t('This makes the home, opens its application and invites the applicants.')}
      </Typography>
      {first.withLogin.length > 0 && (
        <Notice tone="waiting">
          {t('A login already has {{email}}. A new home needs another address, or none.', {
            email: initial.email ?? '',
          })}
        </Notice>
      )}
      <FieldsForm
        draftName={`applicants from ${lead.id}`}
        fields={{ ...own, ...questions }}
        initial={{ ...initial, workerUserId: staff.find(({ id }) => id === caller.id)?.id }}
        submitLabel={t('Make the home and invite')}
        send={({ id, values }) => make(id, values)}
        onSent={({ homeId, news }) => {
          announce(news);
          goTo(`${homePaths.checklist}?provider=${homeId}`, { replace: true });
        }}
        onClose={onClose}
      />
    </>
  );
}

export function MakeHome(props: Props) {
  const { lead } = props;
  const staff = useRead('/api/provider-records/caseloads/staff');
  const preview = useRead(PREVIEW, previewOf(lead.id, fromLead(lead, useServedStates())));
  return (
    <Loaded query={staff}>
      {({ items }) => (
        <Loaded query={preview}>
          {(first) => <Form {...props} staff={items} first={first} />}
        </Loaded>
      )}
    </Loaded>
  );
}
