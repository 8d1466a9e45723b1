import { type Draft, type Edits, evaluation } from './edit';

const lookUp = (name: string) => `(Smalltalk globals organization packageNamed: '${name}')`;

function someTag(draft: Draft) {
  const { classes } = draft.code;
  const { package: name, tag } = draft.pick(classes.filter((each) => each.tag));
  return { name, tag, members: classes.filter((each) => each.package === name && each.tag === tag) };
}

export const PACKAGE_EDITS: Edits = {
  'make package': [
    2,
    (draft) => evaluation(`Smalltalk globals organization ensurePackage: '${draft.ensuredPackage()}'`),
  ],
  'move class': [
    5,
    (draft) => {
      const target = draft.someClass();
      Object.assign(target, { package: draft.ensuredPackage(), tag: draft.tag() });
      return draft.random.oneIn(3)
        ? { tool: 'define-class', args: { name: target.name, package: target.package, tag: target.tag } }
        : evaluation(
            `(Smalltalk globals organization ensurePackage: '${target.package}') moveClass: ${target.name} toTag: '${target.tag}'`,
          );
    },
  ],
  'tag class': [
    4,
    (draft) => {
      const target = draft.someClass();
      target.tag = draft.tag();
      return evaluation(`${target.name} packageTag: '${target.tag}'`);
    },
  ],
  'rename tag': [
    3,
    (draft) => {
      const { name, tag, members } = someTag(draft);
      const after = `Tag${draft.fresh()}`;
      for (const each of members) each.tag = after;
      return evaluation(`${lookUp(name)} renameTag: '${tag}' to: '${after}'`);
    },
  ],
  'remove tag': [
    1,
    (draft) => {
      const { name, tag, members } = someTag(draft);
      if (members.length > 1) return undefined;
      draft.remove(members);
      return evaluation(`${lookUp(name)} removeTag: '${tag}'`);
    },
  ],
  'rename package': [
    4,
    (draft) => {
      const { code } = draft;
      const [before, after] = [draft.pick(code.packages), draft.packageName()];
      code.packages = code.packages.map((each) => (each === before ? after : each));
      for (const each of code.classes) {
        if (each.package === before) each.package = after;
        for (const method of each.methods)
          if (method.protocol === `*${before}`) method.protocol = `*${after}`;
      }
      return evaluation(`${lookUp(before)} renameTo: '${after}'`);
    },
  ],
  'remove package': [
    2,
    (draft) => {
      const { code } = draft;
      const name = draft.pick(code.packages);
      const doomed = code.classes.filter((each) => each.package === name);
      code.packages = code.packages.filter((each) => each !== name);
      draft.remove(doomed);
      for (const each of code.classes) each.methods = each.methods.filter((m) => m.protocol !== `*${name}`);
      // Pharo removes a package's classes in no set order, which matters if they are built on each other.
      return doomed.length > 1 || draft.random.oneIn(2)
        ? { tool: 'remove-code', args: { package: name, force: true } }
        : evaluation(`${lookUp(name)} removeFromSystem`);
    },
  ],
};
