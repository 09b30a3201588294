/** The least that a state needs. The hotline is made up. */
export const rulesOf = (state) => ({
  state,
  trainingHours: 20,
  instructorLedHours: 0,
  abuseHotline: '800-555-0142',
});

export async function serve(admin, ...states) {
  for (const state of states) {
    const { status, body } = await admin.post('/state-rules', rulesOf(state));
    if (status >= 300) throw new Error(`${state} was refused: ${body.detail}`);
  }
}
