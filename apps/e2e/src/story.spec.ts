import { eventually } from '@hearth/testing';
import {
  button,
  expect,
  expectOfImport,
  field,
  file,
  heading,
  link,
  logIn,
  PHONE,
  test,
} from './fixtures';

const oldPortalFiles = {
  Providers:
    'PNumber,PName,ProviderType,State\n000731,"Ibáñez, Marta",Kinship Home,KS\n000732,"Stone, Eli",Foster Home,OK',
  Household:
    'PNumber,Name,Type\n000731,Marta Ibáñez,Kinship Caregiver\n000732,Eli Stone,Foster Parent',
  Training:
    'PNumber,Name,ProviderTakingTheCourse,Training_Date,Units\n000731,Car seats,Marta Ibáñez,3/18/2024,1.5',
};

for (const apart of [false, true]) {
  test.describe(apart ? 'with each part in its own process' : 'in one process', () => {
    test.use({ portalOptions: apart ? { apart } : undefined });

    test('an Admin imports homes; a family asks for an address change on a phone, and its worker makes it', async ({
      open,
      mail,
    }) => {
      const admin = await open();
      await admin.goto('/');
      await logIn(admin, 'admin');
      await expect(heading(admin)).toHaveText('My day');
      await link(admin, 'Administration').click();
      await link(admin, 'Import and export').click();
      for (const [label, content] of Object.entries(oldPortalFiles)) {
        await field(admin, 'Section').selectOption({ label });
        await expect(admin.getByText(/^Imported/)).toBeHidden();
        await field(admin, 'File').setInputFiles(file(`${label}.csv`, content));
        await expectOfImport(admin.getByText('nothing saved yet')).toBeVisible();
        await button(admin, 'Import this file').click();
        await expect(admin.getByText(`Imported ${label}.csv`)).toBeVisible();
      }
      await link(admin, 'See the homes').click();
      await expect(link(admin, 'Set provider Stone')).toBeVisible();
      await field(admin, 'Name or number').fill('ibanez');
      await expect(link(admin, 'Set provider Stone')).toBeHidden();
      await link(admin, 'Set provider Ibáñez').click();
      await expect(heading(admin)).toHaveText('Ibáñez, Marta');
      await link(admin, 'License and checks').click();
      await link(admin, /^Training$/).click();
      await expect(admin.getByRole('row', { name: 'Car seats' })).toContainText(
        /Marta Ibáñez.*Mar 18, 2024/,
      );

      const family = await open(null, PHONE);
      await family.goto('/');
      await logIn(family, 'foster');
      await link(family, /^More$/).tap();
      await link(family, 'The agency').tap();
      await expect(link(family, 'Call Dana Whitfield')).toHaveAttribute('href', 'tel:3165550170');
      await link(family, /^More$/).tap();
      await link(family, 'Our home').tap();
      await expect(family.getByText('418 Cottonwood Ln, Wichita, KS 67203')).toBeVisible();
      await link(family, 'Addresses').tap();
      await button(family, /Request update.*418 Cottonwood/).tap();
      await field(family, 'Description').fill('We moved to 9 Juniper Way.');
      await button(family, 'Submit').dblclick();
      await expect(family.getByText('Request update emailed successfully')).toBeVisible();
      await expect(family.getByText('Your reference number is R-1005.')).toBeVisible();
      await button(family, 'Done').tap();
      await expect(link(family, 'Update requested')).toBeVisible();

      await eventually(() => expect(mail.about('R-1005')).toHaveLength(1));
      const [letter] = mail.about('R-1005');
      expect(letter.to).toBe('dana.whitfield@agency.example');
      const worker = await open();
      await worker.goto(/http\S+/.exec(letter.text)[0]);
      await logIn(worker, 'field');
      await expect(worker.getByText('We moved to 9 Juniper Way.')).toBeVisible();
      await expect(worker.getByText('Acting for Okafor, Grace & Samuel')).toBeVisible();
      await field(worker, 'Write a reply').fill('Changed. Enjoy the new house.');
      await button(worker, 'Edit address').click();
      await field(worker, 'Address').fill('9 Juniper Way');
      await button(worker, 'Save').click();
      await button(worker, 'Mark as done').click();
      await expect(worker.getByText('Request R-1005 is closed')).toBeVisible();
      await link(worker, 'Back to the work queue').click();
      await expect(worker.getByRole('tab', { name: 'Requests 2' })).toBeVisible();

      await eventually(() => expect(mail.about('R-1005 is done')).toHaveLength(1));
      await family.goto('/ourhome');
      await expect(family.getByText('9 Juniper Way, Wichita, KS 67203')).toBeVisible();
      await family.goto('/todo');
      await link(family, /Dana answered you.*Enjoy the new house/).tap();
      await expect(family.getByText('Changed. Enjoy the new house.')).toBeVisible();
      await family.goBack();
      await expect(link(family, /Dana answered you.*Riverbend/)).toBeVisible();
      await expect(link(family, /Enjoy the new house/)).toBeHidden();
    });
  });
}
