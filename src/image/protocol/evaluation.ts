import type { Field } from './inspecting';
import type { NoParams } from './wire';

export interface Printed {
  className: string;
  /** The print string. Absent if none was asked for. */
  text?: string;
  /** Whether `text` stops before the print string does. */
  cut?: boolean;
  /** The number of elements, for a collection. */
  size?: number;
  /** Slots and the first elements, when inspecting. */
  fields?: Field[];
  /** When inspecting, or `withHandle`: what `inspect` and `screenshot` take to look further. */
  handle?: number;
  hasChildren?: boolean;
  isPicture?: boolean;
}

export interface EvaluationRequests {
  /** The variables that evaluations have assigned. */
  variableNames: { params: NoParams; value: string[] };
  evaluate: {
    params: {
      source: string;
      mode: 'do' | 'print' | 'inspect';
      maxCharacters: number;
      withHandle?: boolean;
      /** Whether to run in the UI process of an image with a window. Absent, the bridge guesses. */
      inUI?: boolean;
      /** A path, whose FileReference is stored in the variable `thisFile` first. */
      thisFile?: string;
    };
    value: Printed;
  };
}
