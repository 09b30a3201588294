/**
 * Goes before the buttons of a form that cannot be changed once it is sent. Enter in a one-line field
 * presses a form's first submit button, and does nothing if that is disabled.
 */
export const NoEnter = () => <button type="submit" disabled hidden />;
