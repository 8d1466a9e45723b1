import { completeName, type Conversation, type Backend } from '../../operations';
import type { Prompt } from './types';
import {
  documentClassPrompt,
  explainClassPrompt,
  fixFailingTestPrompt,
  reviewClassPrompt,
  writeTestsPrompt,
} from '../format/prompts';

const said = (text: string): Conversation => ({
  messages: [{ role: 'user', content: { type: 'text', text } }],
});

export function builtInPrompts(backend: Backend): Prompt[] {
  const aboutClass = (
    name: string,
    title: string,
    description: string,
    text: typeof explainClassPrompt,
  ): Prompt => ({
    name,
    title,
    description,
    arguments: [{ name: 'className', description: 'The name of a class', required: true }],
    complete: (_, typed) => completeName(backend, { kind: 'class' }, typed),
    build: async ({ className = '' }) => said(await text(backend, className)),
  });
  return [
    aboutClass(
      'explain-class',
      'Explain a class',
      'What a class is for, and how to use it',
      explainClassPrompt,
    ),
    aboutClass('review-class', 'Review a class', 'Find bugs and weak design in a class', reviewClassPrompt),
    aboutClass('document-class', 'Document a class', 'Write class and method comments', documentClassPrompt),
    aboutClass(
      'write-tests',
      'Write tests for a class',
      'Write the SUnit tests that a class lacks',
      writeTestsPrompt,
    ),
    {
      name: 'fix-failing-test',
      title: 'Fix a failing test',
      description: 'Find why a test fails, and fix the cause',
      arguments: [
        { name: 'className', description: 'The test class', required: true },
        { name: 'selector', description: 'The test. By default, any that fails', required: false },
        { name: 'failure', description: 'The message that you saw', required: false },
      ],
      async complete(argument, typed, { className }) {
        if (argument === 'className') return completeName(backend, { kind: 'testClass' }, typed);
        return argument === 'selector' ? completeName(backend, { kind: 'test', className }, typed) : [];
      },
      build: async ({ className = '', selector, failure }) =>
        said(await fixFailingTestPrompt(backend, { className, selector, failure })),
    },
  ];
}
