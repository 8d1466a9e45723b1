import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { CodeBase, Place } from '../../code';
import { decode } from '../../language';
import type { ImageAddress } from '../../lsp/image-uri';
import type { MethodSummary, TestFrame } from '../../operations';
import { openText, uriOf } from '../documents';

/** The index makes new places whenever it reads a file again. */
const located = new WeakMap<Place, vscode.Location>();

export function imageLocation(address: ImageAddress, line = 0, column = 0): vscode.Location {
  return new vscode.Location(uriOf(address), new vscode.Position(line, column));
}

/** Finds code in documents. It reads each file once, so it is for one piece of work. */
export class Locator {
  private readonly texts = new Map<string, TextDocument>();

  /** Without `files`, everything is found in the image. */
  constructor(private readonly files?: CodeBase) {}

  /** From the name to the end of the declaration. */
  ofPlace(place: Place): vscode.Location {
    const known = located.get(place);
    if (known) return known;
    const at = (offset: number) => {
      const { line, character } = this.textOf(place.path).positionAt(offset);
      return new vscode.Position(line, character);
    };
    const range = new vscode.Range(at(place.nameSpan.start), at(place.span.end));
    const location = new vscode.Location(vscode.Uri.file(place.path), range);
    located.set(place, location);
    return location;
  }

  ofMethod({ className, selector }: MethodSummary): vscode.Location {
    const place = this.files?.ownMethod(className, selector)?.place;
    return place ? this.ofPlace(place) : imageLocation({ className, selector });
  }

  /** In the file if that still has the line that ran, and in the image if not. */
  ofFrame({ className, selector, line = 1, column = 1, code }: TestFrame): vscode.Location {
    const place = this.files?.ownMethod(className, selector)?.place;
    if (place) {
      const { uri, range } = this.ofPlace(place);
      const start = new vscode.Position(range.start.line + line - 1, 0);
      const text = this.textOf(place.path).getText({ start, end: start.translate(1) });
      if (text.includes(code?.replace(/\.\.\.$/, '') ?? '')) {
        return new vscode.Location(uri, line === 1 ? range.start : start.translate(0, column - 1));
      }
    }
    return imageLocation({ className, selector }, line - 1, column - 1);
  }

  private textOf(path: string): TextDocument {
    const text = this.texts.get(path) ?? TextDocument.create(path, 'tonel', 0, readText(path));
    this.texts.set(path, text);
    return text;
  }
}

function readText(path: string): string {
  try {
    return openText(path) ?? decode(readFileSync(path));
  } catch {
    // The index is about to hear that the file is gone.
    return '';
  }
}
