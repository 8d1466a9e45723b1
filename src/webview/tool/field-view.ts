import { element } from '../dom';
import type { Field, Texts } from './fields';

/** A field's controls, which start from `texts` and write every change back to it. */
export function renderField(field: Field, texts: Texts): HTMLElement {
  const heading = [
    element('span', { className: 'name' }, field.name),
    element('span', { className: 'muted' }, field.required ? `${field.type}, required` : field.type),
  ];
  const description = !!field.description && element('p', { className: 'muted' }, field.description);
  if (field.control === 'group') {
    const inner = field.fields.map((each) => renderField(each, texts));
    return element('fieldset', {}, element('legend', {}, ...heading), description, ...inner);
  }
  const control = controlFor(field);
  control.id = field.key;
  control.ariaRequired = String(field.required);
  control.value = texts.get(field.key) ?? '';
  control.oninput = () => texts.set(field.key, control.value);
  return element(
    'div',
    { className: 'field' },
    element('label', { htmlFor: field.key }, ...heading),
    description,
    control,
  );
}

function controlFor(field: Field): HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement {
  if (field.control === 'number') return element('input', { inputMode: 'decimal' });
  if (field.control !== 'choice') {
    const example = field.type.startsWith('array') ? 'JSON, such as ["a", "b"] or [1, 2]' : 'JSON';
    const placeholder = field.control === 'json' ? example : '';
    return element('textarea', { rows: 1, spellcheck: false, placeholder });
  }
  const options = field.choices.map((choice) => {
    const value = JSON.stringify(choice);
    return element('option', { value }, typeof choice === 'string' ? choice : value);
  });
  return element('select', {}, element('option', { value: '' }, '(not set)'), ...options);
}
