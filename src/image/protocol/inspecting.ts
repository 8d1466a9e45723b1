/** An object that the image keeps for a while under a number. */
export interface ObjectReference {
  className: string;
  /** The start of the print string. */
  text: string;
  handle: number;
  hasChildren: boolean;
  /** Set for a Form or a Morph, which `screenshot` can draw. */
  isPicture?: boolean;
}

/** A slot, a variable, an element under its index, or a dictionary's value under its printed key. */
export interface Field extends ObjectReference {
  name: string;
  /** For a dictionary's key that has children of its own. */
  keyHandle?: number;
}

/** An object by handle, or the value of some source. Given both, the object is `self` in the source. */
export interface Subject {
  handle?: number;
  source?: string;
}

export interface Inspection extends ObjectReference {
  slots: Field[];
  /** One page of `elementCount`. */
  elements: Field[];
  elementCount: number;
}

export interface ProfileNode {
  /** Such as `Point>>x`. */
  name: string;
  percent: number;
  children: ProfileNode[];
}

export interface Profile {
  milliseconds: number;
  collectingMilliseconds: number;
  samples: number;
  result: Field;
  tree: ProfileNode;
  /** The methods that were most often on top of the stack. */
  leaves: ProfileNode[];
}

/** A visible morph. Its place is in the world's pixels. */
export interface MorphPart {
  className: string;
  /** A window's title, or the start of the text that it shows. */
  label: string | null;
  isWindow: boolean;
  x: number;
  y: number;
  width: number;
  height: number;
  /** An index in the same list. */
  owner: number | null;
  /** How many of its own parts the limit left out. */
  unlisted: number;
}

export interface Picture {
  /** A PNG file in base 64. */
  data: string;
  width: number;
  height: number;
  originalWidth: number;
  originalHeight: number;
  className: string;
  isWorld: boolean;
  /** The morph and what is in it, level by level. Empty for a Form. */
  parts: MorphPart[];
}

export interface InspectingRequests {
  inspect: { params: Subject & { offset: number; count: number }; value: Inspection };
  profile: { params: { source: string }; value: Profile };
  /** Without a subject, the world. */
  screenshot: { params: Subject & { maxSide: number; maxParts?: number }; value: Picture };
}
