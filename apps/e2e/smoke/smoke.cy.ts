/** A page of each remote that admin staff may open, by its heading. */
const pages = {
  '/staff': 'Set provider',
  '/children': 'All children',
  '/form/formindex': 'Forms',
  '/agreements/verify': 'Check a PDF',
  '/newsroom': 'Newsroom',
};

type Secrets = Record<'login' | 'password' | 'code', string>;

it('signs in, and opens a page of each remote', () => {
  cy.request('/api/health');
  cy.visit('/');
  // The application has taken over. The HTML alone asks for the password again with the code.
  cy.contains('button', 'Español');
  cy.env<Secrets>(['login', 'password', 'code']).then(({ login, password, code }) => {
    cy.get('input[autocomplete=username]').type(login);
    cy.get('input[type=password]').type(password, { log: false, parseSpecialCharSequences: false });
    if (!code) return;
    cy.get('button[type=submit]').click();
    cy.get('input[autocomplete=one-time-code]').type(code, { log: false });
  });
  cy.get('button[type=submit]').click();
  cy.contains('button', 'Log out');

  for (const [path, heading] of Object.entries(pages)) {
    cy.visit(path);
    cy.contains('h1', heading);
    cy.get('[role=progressbar]').should('not.exist');
    cy.contains('button', 'Try again').should('not.exist');
  }
  cy.contains('button', 'Log out').click();
  cy.contains('h1', 'My account');
});
