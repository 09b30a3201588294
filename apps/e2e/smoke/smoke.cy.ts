/** A page of each remote that IT staff may open, by its heading. */
const pages = {
  '/staff': 'Set provider',
  '/children': 'All children',
  '/form/formindex': 'Forms',
  '/agreements/verify': 'Check a PDF',
  '/newsroom': 'Newsroom',
};

it('signs in, and opens a page of each remote', () => {
  cy.request('/api/health');
  cy.visit('/');
  cy.env<{ login: string; password: string }>(['login', 'password']).then(({ login, password }) => {
    cy.get('input[autocomplete=username]').type(login);
    cy.get('input[type=password]').type(password, { log: false, parseSpecialCharSequences: false });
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
