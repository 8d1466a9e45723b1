import * as z from 'zod';
import { DEFAULT_BYTES } from '../format/limits';

const MAX_BYTES = 1_000_000;

export const maxBytesArgument = z
  .number()
  .int()
  .min(1000)
  .max(MAX_BYTES)
  .optional()
  .describe(`Size limit of the answer. Default ${DEFAULT_BYTES}`);

/** It needs no description: an answer that is cut says what to pass. */
export const offsetArgument = z.number().int().min(0).max(1_000_000_000).optional();

export const nameArgument = (description: string) => z.string().max(500).describe(description);

export const classArgument = nameArgument('`Point`, or `Point class` for the class side');

export const scopeArgument = nameArgument('Only this package; `*` is a wildcard').optional();
