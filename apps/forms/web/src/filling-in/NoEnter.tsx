/**
 * Goes before the buttons of a form that cannot be changed once it is sent. Enter in a field presses a
 * form's first submit button, and this one does nothing. A disabled one would be passed over.
 */
export const NoEnter = () => (
  <button type="submit" hidden onClick={(event) => event.preventDefault()} />
);
