import { childPaths, type OfferDraft, type StayKind } from '@hearth/children-contract';
import {
  answer,
  api,
  Box,
  Button,
  Inline,
  Muted,
  Notice,
  onDemand,
  t,
  useGoTo,
  useUrlState,
} from '@hearth/web';
import { ActionButton, FormButton, Sheet, useOpenForm } from '@hearth/web/records';

const OfferForm = onDemand(async () => (await import('./OfferForm')).OfferForm);

const offerPath = (id: string) => `${childPaths.offers}?id=${id}`;

export function OpenOffers({ ids }: { ids: string[] }) {
  const adding = useUrlState().search.get('offer');
  return (adding ? [adding] : ids).map((id) => (
    <Notice
      key={id}
      tone="neutral"
      action={<Button href={offerPath(id)}>{t('See the answers')}</Button>}
    >
      {adding ? t('Tick the homes to add to the offer.') : t('An offer for this child is open.')}
    </Notice>
  ));
}

interface OfferingProps {
  kind: StayKind;
  company: OfferDraft['children'];
  days: { beginDate?: string; endDate?: string };
  homeIds: string[];
}

/** Sends the ticked homes a new offer, or the one that the address names. It stays in view while the list scrolls. */
export function Offering({ homeIds, ...sought }: OfferingProps) {
  const [{ search }, { form, close }, goTo] = [useUrlState(), useOpenForm(), useGoTo()];
  const id = search.get('offer');
  const disabled = homeIds.length === 0;
  return (
    <Box
      sx={{
        position: 'sticky',
        top: { xs: 0, md: 57 },
        zIndex: 2,
        py: 1,
        my: -1,
        bgcolor: 'background.default',
      }}
    >
      <Inline>
        {id ? (
          <ActionButton
            label={t('Add to the offer')}
            variant="contained"
            disabled={disabled}
            act={() =>
              answer(
                api.POST('/api/children/offers/{id}/homes', {
                  params: { path: { id } },
                  body: { homeIds },
                }),
              )
            }
            done={t('The offer was sent')}
            onDone={() => goTo(offerPath(id), { replace: true })}
          />
        ) : (
          <FormButton opens="offer" rowId={homeIds.join()} variant="contained" disabled={disabled}>
            {t('Write an offer')}
          </FormButton>
        )}
        <Muted role="status">
          {disabled
            ? t('Tick the homes to ask.')
            : t('Homes ticked: {{homes}}', { homes: homeIds.length })}
        </Muted>
      </Inline>
      {form === 'offer' && !disabled && (
        <Sheet title={t('Write an offer')} onClose={close}>
          <OfferForm
            {...sought}
            homeIds={homeIds}
            requestId={search.get('request')}
            onClose={close}
          />
        </Sheet>
      )}
    </Box>
  );
}
