import type { MethodSource, MethodSummary, SystemInfo } from '../image/protocol';
import type { Supervisor } from '../image/supervisor';
import { type CallContext, valueOf } from './context';

/** Takes `Point`, `#Point` and `Point  class` alike. */
function className(text: string): string {
  return bare(text).replace(/\s+/g, ' ');
}

/** Takes a name with or without `#`, and a quoted symbol. */
function bare(text: string): string {
  return text.trim().replace(/^#'(.*)'$|^#/, '$1');
}

export async function systemInfo(image: Supervisor, context: CallContext): Promise<SystemInfo> {
  return valueOf(await image.request('systemInfo', {}, context));
}

export async function listClasses(image: Supervisor, name: string, context: CallContext): Promise<string[]> {
  return valueOf(await image.request('listClasses', { package: bare(name) }, context));
}

export async function searchMethods(
  image: Supervisor,
  query: { className: string; pattern: string; includeSuper?: boolean },
  context: CallContext,
): Promise<MethodSummary[]> {
  const params = {
    className: className(query.className),
    pattern: bare(query.pattern),
    includeSuper: query.includeSuper ?? false,
  };
  return valueOf(await image.request('searchMethods', params, context));
}

/** Finds an inherited method too. */
export async function methodSource(
  image: Supervisor,
  query: MethodSummary,
  context: CallContext,
): Promise<MethodSource> {
  const params = { className: className(query.className), selector: bare(query.selector) };
  return valueOf(await image.request('methodSource', params, context));
}
