// Where a screen's style sheet is. A release puts its own answer in place of this file.

/**
 * @param {string} sheet Its path in the checkout.
 * @returns {string | undefined} Nothing if the page has it already.
 */
export const addressOf = (sheet) => sheet;
