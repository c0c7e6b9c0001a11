import type { ToolSchema } from '@deepseek-ai/dsh-llm'
import type { Conversation } from '../conversation/conversation.ts'
import { groupOf, isPhones } from '../conversation/toolbox.ts'
import { OWN_TOOLS, SCREEN_STEPS, type OwnTool } from '../own-tools.ts'
import type { Runtime } from '../runtime.ts'
import type { Mode } from '../wire/shapes.ts'
import { shortened } from './short-schemas.ts'

/** A mode that only leaves out a group or two would otherwise fill a small model's window. */
const MODE_BYTES = 20_000

/** The host lets a rule's agent do these with no grant, as long as nothing private is involved. */
const UNGRANTED: ReadonlySet<OwnTool['does'] | undefined> = new Set(['read', 'search', 'web', 'delegate'])

/** Whether the model is told of the tool at all. The host, and not this, refuses a rule what it is not granted. */
export function isListed(tool: string, { granted }: Conversation): boolean {
  return granted === undefined || isGranted(tool, granted) || UNGRANTED.has(OWN_TOOLS.get(tool)?.does)
}

/** Each of several actions needs its own tool's grant. */
const isGranted = (tool: string, granted: readonly string[]): boolean =>
  granted.includes(tool === SCREEN_STEPS ? 'screen_tap' : tool)

/** The tools that are declared before any is asked for: a rule's, a mode's, or else the everyday ones. */
export function firstTools(
  offered: readonly ToolSchema[],
  { granted, mode }: Conversation,
  runtime: Runtime,
): string[] {
  const names = offered.map(tool => tool.name)
  if (granted !== undefined) return names.filter(tool => isGranted(tool, granted))
  const own = offered.filter(tool => isNamedBy(mode, tool.name, runtime))
  const fits = Buffer.byteLength(JSON.stringify(own.map(tool => shortened(tool, runtime)))) <= MODE_BYTES
  return names.filter(tool => runtime.device.everyday.has(tool) || (fits && own.some(({ name }) => name === tool)))
}

/** A mode that has all of the phone's tools is not made for one kind of work, whatever else it names. */
function isNamedBy(mode: Mode | null, tool: string, runtime: Runtime): boolean {
  if (mode?.deviceGroups === undefined) return false
  if (isPhones(tool, runtime)) return true
  return mode.tools !== undefined && OWN_TOOLS.has(tool) && groupOf(tool, runtime) !== undefined
}
