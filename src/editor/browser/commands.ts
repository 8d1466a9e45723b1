import * as vscode from 'vscode';
import * as z from 'zod';
import { classSideOf, type CodeBase, instanceSideOf } from '../../code';
import { byText } from '../../common/text';
import { parseImageUri } from '../../lsp/image-uri';
import { checkClass, defineClass, type RemovalTarget, removeCode } from '../../operations';
import type { Commands } from '../commands';
import type { Context } from '../context';
import { confirm, listed } from '../dialogs';
import { uriOf } from '../documents';
import { imageCode, PERSON } from '../person';
import { literalMessage } from '../text';
import { newMethodUri } from './image-files';
import { pickCode, pickOrName } from './picker';

const name = z.string().optional();
const targetSchema = z.object({ package: name, className: name, protocol: name, selector: name });
type Target = z.infer<typeof targetSchema>;

export const browserCommands: Commands = {
  goToCode: {
    async run(context) {
      const match = await pickCode(imageCode(context));
      if (match) await vscode.window.showTextDocument(uriOf(match));
    },
  },
  revealInBrowser: {
    async run(context, argument) {
      const { className, selector } = await targetOrPick(context, argument);
      if (className) await context.browser.reveal({ className, selector });
    },
  },
  newClass: { run: newClass },
  newMethod: { run: (context, argument) => newMethod(context, argument, false) },
  newClassMethod: { run: (context, argument) => newMethod(context, argument, true) },
  removeCode: { run: remove },
};

/** A row of the browser, or else a document of the image: the one given, or the one in front. */
function targetOf(argument: unknown): Target {
  const uri = argument === undefined ? vscode.window.activeTextEditor?.document.uri : argument;
  if (uri instanceof vscode.Uri) return parseImageUri(uri.toString()) ?? {};
  return targetSchema.safeParse(argument).data ?? {};
}

async function targetOrPick(context: Context, argument: unknown): Promise<Target> {
  const target = targetOf(argument);
  if (target.className ?? target.package) return target;
  const { className, selector } = (await pickCode(imageCode(context))) ?? {};
  return { className, selector };
}

async function newClass(context: Context, argument: unknown): Promise<void> {
  const base = await imageCode(context);
  const className = (
    await vscode.window.showInputBox({
      title: 'New Class',
      prompt: 'Its definition opens next, for the superclass and the variables.',
      placeHolder: 'Name',
      validateInput: (text) => whyNotNewClass(base, text.trim()),
    })
  )?.trim();
  if (!className) return;
  const packages = [...base.packageNames()].filter((each) => base.isUsersPackage(each)).sort(byText);
  const home = targetOf(argument).package ?? (await pickOrName(`Package of ${className}`, packages));
  if (!home) return;
  await defineClass(context, className, { package: home }, PERSON);
  await vscode.window.showTextDocument(uriOf({ className }), { preview: false });
}

function whyNotNewClass(base: CodeBase, text: string): string | undefined {
  if (base.isGlobal(text)) return `${text} exists already.`;
  return /^\p{Lu}[\p{L}\p{N}_]*$/u.test(text)
    ? undefined
    : 'A class name is one word that starts with a capital.';
}

async function newMethod(context: Context, argument: unknown, isClassSide: boolean): Promise<void> {
  const target = await targetOrPick(context, argument);
  if (!target.className) return;
  const base = await imageCode(context);
  const checked = checkClass(base, target.className);
  const className = isClassSide ? classSideOf(instanceSideOf(checked)) : checked;
  const protocols = [...new Set(base.methodsOf(className).map((each) => each.protocol))].sort(byText);
  const protocol =
    target.protocol ?? (await pickOrName(`Protocol of the new method in ${className}`, protocols));
  if (protocol === undefined) return;
  const editor = await vscode.window.showTextDocument(newMethodUri(className, protocol), { preview: false });
  if (editor.document.isDirty) return;
  editor.options = { insertSpaces: false };
  await editor.insertSnippet(
    new vscode.SnippetString('${1:selector}\n\n\t${0:^ self}'),
    new vscode.Range(0, 0, 0, 0),
  );
}

async function remove(context: Context, argument: unknown): Promise<void> {
  const { className, selector, package: home } = await targetOrPick(context, argument);
  const target: RemovalTarget | undefined = className
    ? { className, selector }
    : home
      ? { package: home }
      : undefined;
  if (!target) return;
  const subject = selector
    ? `${className}>>${selector}`
    : className
      ? `the class ${className}`
      : `the package ${home}`;
  const detail = 'Undo in the Changes view brings back the code, but no objects.';
  if (!selector && !(await confirm(`Remove ${subject}?`, detail, 'Remove'))) return;
  let removal = await removeCode(context, target, false, PERSON);
  if (!removal.isRemoved) {
    if (!(await confirm(`Other code depends on ${subject}.`, listed(removal.dependents), 'Remove Anyway')))
      return;
    removal = await removeCode(context, target, true, PERSON);
  }
  const id = removal.changeSet;
  void vscode.window
    .showInformationMessage(literalMessage(`Removed ${subject}.`), ...(id === undefined ? [] : ['Undo']))
    .then((choice) => choice && vscode.commands.executeCommand('pharoMcp.undoChangeSet', { id }));
}
