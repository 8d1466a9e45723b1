import * as vscode from 'vscode';
import * as z from 'zod';
import { classSideOf, type CodeBase, instanceSideOf } from '../../code';
import { byText } from '../../common/text';
import { parseImageUri } from '../../lsp/image-uri';
import { checkClass, defineClass, type RemovalTarget, removeCode } from '../../operations';
import type { Commands } from '../commands';
import { confirm, listed } from '../dialogs';
import { uriOf } from '../documents';
import { imageCode, PERSON } from '../person';
import { inARow } from '../questions';
import type { Services } from '../services';
import { literalMessage } from '../text';
import type { Browser } from './browser';
import { newMethodUri } from './image-files';
import { pickCode, pickOrName } from './picker';

interface BrowsingServices extends Services {
  browser: Browser;
}

const name = z.string().optional();
const targetSchema = z.object({ package: name, className: name, protocol: name, selector: name });
type Target = z.infer<typeof targetSchema>;

export const browsingCommands: Commands<BrowsingServices> = {
  goToCode: {
    async run(services) {
      const match = await pickCode(imageCode(services));
      if (match) await vscode.window.showTextDocument(uriOf(match));
    },
  },
  revealInBrowser: {
    async run(services, argument) {
      const { className, selector } = await targetOrPick(services, argument);
      if (className) await services.browser.reveal({ className, selector });
    },
  },
  newClass: { run: newClass },
  newMethod: { run: (services, argument) => newMethod(services, argument, false) },
  newClassMethod: { run: (services, argument) => newMethod(services, argument, true) },
  removeCode: { run: remove },
};

/** A row of the browser, or else a document of the image: the one given, or the one in front. */
function targetOf(argument: unknown): Target {
  const uri = argument === undefined ? vscode.window.activeTextEditor?.document.uri : argument;
  if (uri instanceof vscode.Uri) return parseImageUri(uri.toString()) ?? {};
  return targetSchema.safeParse(argument).data ?? {};
}

async function targetOrPick(services: BrowsingServices, argument: unknown): Promise<Target> {
  const target = targetOf(argument);
  if (target.className ?? target.package) return target;
  const { className, selector } = (await pickCode(imageCode(services))) ?? {};
  return { className, selector };
}

async function newClass(services: BrowsingServices, argument: unknown): Promise<void> {
  const base = await imageCode(services);
  const packages = [...base.packageNames()].filter((each) => base.isUsersPackage(each)).sort(byText);
  const { className, home } = await inARow(async (questions) => {
    const className = await questions.ask({
      title: 'New Class',
      prompt: 'Its definition opens next, for the superclass and the variables.',
      placeholder: 'Name',
      whyNot: (text) => whyNotNewClass(base, text),
    });
    const home =
      className && (targetOf(argument).package ?? (await pickOrName(`Package of ${className}`, packages)));
    return { className, home };
  });
  if (!className || !home) return;
  await defineClass(services, className, { package: home }, PERSON);
  await vscode.window.showTextDocument(uriOf({ className }), { preview: false });
}

function whyNotNewClass(base: CodeBase, text: string): string | undefined {
  if (base.isGlobal(text)) return `${text} exists already.`;
  return /^\p{Lu}[\p{L}\p{N}_]*$/u.test(text)
    ? undefined
    : 'A class name is one word that starts with a capital.';
}

async function newMethod(services: BrowsingServices, argument: unknown, isClassSide: boolean): Promise<void> {
  const target = await targetOrPick(services, argument);
  if (!target.className) return;
  const base = await imageCode(services);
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

async function remove(services: BrowsingServices, argument: unknown): Promise<void> {
  const { className, selector, package: home } = await targetOrPick(services, argument);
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
  let removal = await removeCode(services, target, false, PERSON);
  if (!removal.isRemoved) {
    if (!(await confirm(`Other code depends on ${subject}.`, listed(removal.dependents), 'Remove Anyway')))
      return;
    removal = await removeCode(services, target, true, PERSON);
  }
  const id = removal.changeSet;
  void vscode.window
    .showInformationMessage(literalMessage(`Removed ${subject}.`), ...(id === undefined ? [] : ['Undo']))
    .then((choice) => choice && vscode.commands.executeCommand('pharoMcp.undoChangeSet', { id }));
}
