import type { HomeOffer, Offer } from '@hearth/children-contract';
import { formatCents } from '@hearth/contracts';
import { Box, Card, Inline, Muted, Rows, Status, t, tones, Typography } from '@hearth/web';
import { Facts } from '@hearth/web/records';
import { aboutThen, ageAndGender } from './words';

const aDay = (rate: number) => t('{{rate}} a day', { rate: formatCents(rate) });

/** What an offer says, as a family reads it. Staff also get the names. */
export function Terms({ offer }: { offer: Offer | HomeOffer }) {
  const { children, beginDate, beginTime, endDate, endTime, length, school, note } = offer;
  const today = 'today' in offer ? offer.today : undefined;
  const rates = [...new Set(children.map(({ rate }) => rate))];
  const [rate = null] = rates.length === 1 ? rates : [];
  const facts = [
    { label: t('Arriving'), value: aboutThen(beginDate, beginTime, today) },
    { label: t('Leaving'), value: endDate && aboutThen(endDate, endTime, today) },
    { label: t('For how long'), value: length },
    { label: t('School'), value: school },
    {
      label: t('Rate'),
      value:
        rate !== null &&
        (children.length > 1 ? t('{{rate}} a day each', { rate: formatCents(rate) }) : aDay(rate)),
    },
  ];
  return (
    <>
      <Card flush>
        <Rows aria-label={t('Children')}>
          {children.map((child, index) => (
            <Box component="li" key={index} sx={{ display: 'flex', gap: 1.5, px: 2, py: 1.5 }}>
              <Box
                aria-hidden
                sx={{
                  ...tones.neutral,
                  flex: 'none',
                  display: 'grid',
                  placeItems: 'center',
                  width: '2.5rem',
                  height: '2.5rem',
                  borderRadius: '50%',
                  fontWeight: 600,
                }}
              >
                {child.age || '<1'}
              </Box>
              <Box sx={{ minWidth: 0, alignSelf: 'center', whiteSpace: 'pre-line' }}>
                <Inline>
                  <Typography sx={{ fontWeight: 600 }}>
                    {'name' in child
                      ? `${child.name} (${ageAndGender(child)})`
                      : ageAndGender(child)}
                  </Typography>
                  {child.calledOff && <Status tone="past">{t('Called off')}</Status>}
                  {'direct' in child && child.direct && (
                    <Status tone="done">{t('With you')}</Status>
                  )}
                </Inline>
                {child.strengths && (
                  <Muted>{t('Strengths: {{text}}', { text: child.strengths })}</Muted>
                )}
                {child.needs && <Muted>{t('Needs: {{text}}', { text: child.needs })}</Muted>}
                {rates.length > 1 && child.rate !== null && <Muted>{aDay(child.rate)}</Muted>}
              </Box>
            </Box>
          ))}
        </Rows>
      </Card>
      <Card>
        <Facts facts={facts.filter(({ value }) => value)} />
        {note && <Typography sx={{ mt: 1.5, whiteSpace: 'pre-line' }}>{note}</Typography>}
      </Card>
    </>
  );
}
