import type { ToolSchema } from '@deepseek-ai/dsh-llm'
import type { JsonObject } from '../providers/json.ts'
import { rewrite, without } from '../providers/schema-tree.ts'
import type { Runtime } from '../runtime.ts'

/** dsh's wording describes a sandbox and a desktop that the phone does not have. */
const SHELL =
  "Run a command in the phone's shell (sh with toybox, as an ordinary app). Each call starts afresh in the " +
  'workspace or in `workdir`. A non-zero exit is shown as [exit code: N], and long output is cut.'

/** These are in every request. dsh explains each of their arguments, whose names say enough. */
const TERSE: ReadonlyMap<string, string> = new Map([
  ['ask_user_question', 'Ask the user for a choice or for something missing. Put an option that you recommend first.'],
  ['todo_write', 'Show your plan for a long task, and keep it current. Send the whole list each time.'],
])

const PROSE = new Set(['description', 'additionalProperties'])

/** From here on a bound only keeps out the absurd. */
const HUGE = 10_000

/** A tool as it is declared. Its call is still checked against the whole schema, with an error that names the limit. */
export function shortened(tool: ToolSchema, { device }: Runtime): ToolSchema {
  if (tool.name === 'bash') return { ...tool, description: SHELL }
  const description = TERSE.get(tool.name)
  if (description) return { ...tool, description, parameters: rewrite(tool.parameters, node => without(node, PROSE)) }
  return device.get(tool.name) ? { ...tool, parameters: rewrite(tool.parameters, withoutNeedless) } : tool
}

function withoutNeedless(node: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(node).filter(([keyword, value]) => !isNeedless(keyword, value)))
}

function isNeedless(keyword: string, value: unknown): boolean {
  switch (keyword) {
    case 'minLength':
    case 'maxLength':
    case 'minItems':
      return true
    case 'additionalProperties':
      return value === false
    case 'minimum':
      return value === 0
    case 'maximum':
      return Number(value) >= HUGE
    default:
      return false
  }
}
