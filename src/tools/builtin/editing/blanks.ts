import { currentClass, type Backend } from '../../../operations';

const LISTS = ['instanceVariables', 'classInstanceVariables', 'classVariables', 'traits'] as const;
const TEXTS = ['tag', 'comment'] as const;

type Erasures = Partial<Record<(typeof LISTS)[number], string[]> & Record<(typeof TEXTS)[number], string>>;

/**
 * Which blank arguments of `define-class` erase their part, and what to say of those that meet something.
 * A blank text erases only in a call that asks for nothing else. Beside anything else it marks a model that
 * fills in every argument, whose empty lists mean nothing either.
 */
export async function readBlanks(
  backend: Backend,
  name: string,
  given: object,
  blanks: string[],
): Promise<{ erasures: Erasures; remarks: string[] }> {
  const lists = LISTS.filter((each) => blanks.includes(each));
  const texts = TEXTS.filter((each) => blanks.includes(each));
  if (lists.length + texts.length === 0) return { erasures: {}, remarks: [] };

  const old = await currentClass(backend, name);
  const parts = { ...old, instanceVariables: old?.slots, classInstanceVariables: old?.classSlots };
  const atStake = [...lists, ...texts].filter((each) => parts[each]?.length);
  const isMeant =
    blanks.length === lists.length || (blanks.length === texts.length && Object.keys(given).length === 0);
  if (!isMeant) {
    const kept = `Kept the ${atStake.join(', ')}, though given as blank. To erase one, pass only name and that blank.`;
    return { erasures: {}, remarks: atStake.length > 0 ? [kept] : [] };
  }
  const erasures: Erasures = {};
  for (const each of lists) erasures[each] = [];
  for (const each of texts) erasures[each] = '';
  // The answer names dropped variables in any case.
  const erased = atStake.filter((each) => !each.endsWith('Variables'));
  return { erasures, remarks: erased.length > 0 ? [`Erased the ${erased.join(' and ')}.`] : [] };
}
