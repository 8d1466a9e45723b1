/** The longest file, method or script that is read, in UTF-16 code units. */
export const MAX_TEXT_LENGTH = 16_000_000;

/** How deep brackets, parentheses, braces and chained assignments may nest. */
export const MAX_NESTING = 256;

/** The most problems reported for one text. */
export const MAX_PROBLEMS = 200;

export const TOO_LONG = 'The text is longer than the limit of 16 million characters, so it is not read.';
export const TOO_DEEP = `The nesting here is deeper than the limit of ${MAX_NESTING} levels.`;
