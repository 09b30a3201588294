import { awaitAgreement, borrowPortal, pdfText, placeWith } from '@hearth/testing';

test("a table in an agreement's text is printed row by row, with merged and missing cells", async () => {
  const portal = await borrowPortal();
  try {
    const [staff, foster] = await Promise.all(['adminstaff', 'foster'].map(portal.as));
    const [{ id, name }] = (await staff.read('/agreements/templates')).items;
    const text =
      '<table><tr><th colspan="2">Level</th><th>Rate</th></tr>' +
      '<tr><td rowspan="9">Basic</td><td>0 to 5</td><td>$24.00</td></tr><tr><td>6 to 12</td></tr></table>';
    await staff.put(`/agreements/templates/${id}`, { name, text, version: 1 });
    await placeWith(portal, foster, 'Wren');
    const { path } = await awaitAgreement(foster, 'Wren');
    const pdf = await foster.read(`${path}/pdf`);
    expect(pdfText(pdf)).toContain('Level Rate Basic 0 to 5 $24.00 6 to 12');
  } finally {
    await portal.stop();
  }
});
