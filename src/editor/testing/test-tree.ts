import * as vscode from 'vscode';
import { parseImageUri } from '../../lsp/image-uri';
import type { Knowledge } from '../../lsp/knowledge';
import { testName } from '../../operations';
import { allTabs } from '../tabs';
import { findTestClass, findTestClasses, type FoundClass, isTestSelector } from './discovery';
import { imageLocation, Locator } from './locator';

/** A test that was chosen to run. */
export interface ChosenTest {
  item: vscode.TestItem;
  className: string;
  selector: string;
  /** The package to import, if the method is in the workspace's files. */
  filePackage?: string;
}

interface Node {
  id: string;
  label: string;
  location?: vscode.Location;
  children?: Node[];
  test?: Omit<ChosenTest, 'item'>;
}

/** An item has one document, so a method of the image needs one of its own to be run from its gutter. */
const OPEN_METHODS = 'Open image methods';

/** The items of the Test Explorer: packages, their test classes, and their tests. */
export class TestTree {
  private readonly tests = new WeakMap<vscode.TestItem, Node['test']>();

  constructor(private readonly controller: vscode.TestController) {}

  /** Items that are still there stay the same items, and so keep their results. */
  update(known: Knowledge): void {
    const locator = new Locator(known.files);
    const classes = findTestClasses(known);
    const packages = [...new Set(classes.map(({ entry }) => entry.package))].sort().map((name) => ({
      id: `package ${name}`,
      label: name,
      children: classes.filter(({ entry }) => entry.package === name).map((each) => classNode(each, locator)),
    }));
    const listed = packages.flatMap(({ children }) => children).flatMap(({ children = [] }) => children);
    const open = openMethodNodes(known, new Set(listed.map(({ location }) => location?.uri.toString())));
    const others = open.length > 0 ? [{ id: OPEN_METHODS, label: OPEN_METHODS, children: open }] : [];
    this.fill(this.controller.items, [...packages, ...others]);
  }

  chosenBy({ include, exclude = [] }: vscode.TestRunRequest): ChosenTest[] {
    const all = () => itemsOf(this.controller.items).filter(({ id }) => id !== OPEN_METHODS);
    const items = new Set(include ?? all());
    const chosen: ChosenTest[] = [];
    for (const item of items) {
      if (exclude.includes(item)) continue;
      const test = this.tests.get(item);
      if (test) chosen.push({ ...test, item });
      item.children.forEach((child) => items.add(child));
    }
    return chosen;
  }

  private fill(collection: vscode.TestItemCollection, nodes: Node[]): void {
    const ids = new Set(nodes.map(({ id }) => id));
    for (const { id } of itemsOf(collection)) if (!ids.has(id)) collection.delete(id);
    for (const { id, label, location, children = [], test } of nodes) {
      let item = collection.get(id);
      if (!item || item.uri?.toString() !== location?.uri.toString()) {
        collection.delete(id);
        collection.add((item = this.controller.createTestItem(id, label, location?.uri)));
      }
      item.range = location?.range;
      this.tests.set(item, test);
      this.fill(item.children, children);
    }
  }
}

const itemsOf = (collection: vscode.TestItemCollection) => Array.from(collection, ([, item]) => item);

function classNode({ entry, tests }: FoundClass, locator: Locator): Node {
  const { name: className, place } = entry;
  return {
    id: className,
    label: className,
    location: place ? locator.ofPlace(place) : imageLocation({ className }),
    children: tests.map(({ selector, method }) => ({
      id: selector,
      label: selector,
      location: locator.ofMethod(method),
      test: { className, selector, filePackage: method.place && method.package },
    })),
  };
}

function openMethodNodes(known: Knowledge, listed: Set<string | undefined>): Node[] {
  return allTabs()
    .flatMap(({ input }) => (input instanceof vscode.TabInputText ? input.uri.toString() : []))
    .flatMap((uri) => {
      const { className, selector } = parseImageUri(uri) ?? {};
      if (!className || !selector || !isTestSelector(selector) || listed.has(uri)) return [];
      if (!findTestClass(known, className)) return [];
      const test = { className, selector };
      return { id: testName(test), label: testName(test), location: imageLocation(test), test };
    });
}
