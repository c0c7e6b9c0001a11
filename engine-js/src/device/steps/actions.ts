import { isObject, parseJson, type JsonObject } from '../../providers/json.ts'
import type { DeviceTools } from '../device-tools.ts'

export const MAX_ACTIONS = 12

/** Each is the tool of that name with `screen_` before it. */
const VERBS = ['tap', 'type', 'scroll', 'swipe', 'key', 'set_wheel', 'wait']

/** What an action expects is checked by a call of this. */
export const WAIT = 'screen_wait'

/** Long enough for a page to load, and short enough that a wrong guess costs little. */
const EXPECT_SECONDS = 5

export interface Action {
  tool: string
  args: JsonObject
  /** Arguments for `WAIT`. */
  expect: JsonObject | undefined
}

/** The arguments of all the tools side by side, since some servers drop what a schema does not name. */
export function parametersOf(device: DeviceTools): JsonObject {
  const verbs = VERBS.filter(verb => device.get(`screen_${verb}`))
  const { screen, ...own } = Object.assign({}, ...verbs.map(verb => typesOf(`screen_${verb}`, device))) as JsonObject
  const { screen: _, ...expected } = typesOf(WAIT, device)
  const properties = { do: { type: 'string', enum: verbs }, ...own, expect: { type: 'object', properties: expected } }
  const steps = { type: 'array', maxItems: MAX_ACTIONS, items: { type: 'object', properties, required: ['do'] } }
  return { type: 'object', properties: { steps, ...(screen === undefined ? {} : { screen }) }, required: ['steps'] }
}

function typesOf(tool: string, device: DeviceTools): JsonObject {
  const properties = device.get(tool)?.inputSchema.properties
  const entries = Object.entries(isObject(properties) ? properties : {}).map(([name, schema]) => {
    const { type, enum: values } = isObject(schema) ? schema : {}
    return [name, values === undefined ? { type } : { type, enum: values }]
  })
  return Object.fromEntries(entries)
}

/** Throws for a slip in any of them, so that a task is not left half done for that. */
export function actionsOf(args: unknown, device: DeviceTools): Action[] {
  const { steps: given, screen } = isObject(args) ? args : {}
  const steps = decoded(given)
  if (!Array.isArray(steps) || steps.length === 0) refuse('steps must be a list of actions.')
  if (steps.length > MAX_ACTIONS) refuse(`steps has ${steps.length} actions, and the limit is ${MAX_ACTIONS}.`)
  const display = isBlank(screen) ? {} : { screen }

  return steps.map((written: unknown, index) => {
    const place = `Action ${index + 1}`
    const step = decoded(written)
    const { do: verb, expect: expected, ...rest } = isObject(step) ? step : {}
    const name = String(verb)
      .toLowerCase()
      .replace(/^screen_/, '')
    const tool = `screen_${name}`
    if (!VERBS.includes(name) || !device.get(tool)) refuse(`${place} needs "do", one of ${VERBS.join(', ')}.`)
    const own = checked({ ...display, ...rest }, tool, place)
    if (name === 'tap' && [own.id, own.text, own.x].every(isBlank)) refuse(`${place} needs id, text, or x and y.`)
    const wish = isBlank(expected) ? {} : decoded(expected)
    const expect = checked(isObject(wish) ? wish : { text: String(expected) }, WAIT, `${place}'s expect`)
    if (isBlank(expect.text) && isBlank(expect.app)) {
      // A model that fills in every key writes an empty text beside its `on: false`.
      if (expect.gone || expect.on || ('on' in expect && !('text' in expect))) refuse(`${place}'s expect needs text.`)
      return { tool, args: own, expect: undefined }
    }
    return { tool, args: own, expect: { seconds: EXPECT_SECONDS, ...display, ...expect } }
  })

  /** Without the blanks that some models write for the other tools' arguments. */
  function checked(values: JsonObject, tool: string, place: string): JsonObject {
    const known = Object.keys(typesOf(tool, device))
    const isNamed = Boolean(values.id) || Boolean(values.text)
    const isFiller = (name: string, value: unknown): boolean =>
      known.includes(name)
        ? value === null || (value === 0 && (NEVER_ZERO.includes(name) || (isNamed && POINT.test(name))))
        : isBlank(value) || value === false || value === 0
    const entries = Object.entries(values).filter(([name, value]) => !isFiller(name, value))
    const [unknown] = entries.find(([name]) => !known.includes(name)) ?? []
    if (unknown !== undefined) refuse(`${place} has "${unknown}". It takes ${known.join(', ')}.`)
    const required = device.get(tool)?.inputSchema.required
    const missing = Array.isArray(required) ? required.find(name => !entries.some(([key]) => key === name)) : undefined
    if (missing !== undefined) refuse(`${place} needs "${String(missing)}".`)
    for (const [name, value] of entries) {
      const most = limitOf(device.get(tool)?.inputSchema.properties, name)
      if (Number(value) > most) refuse(`${place} has ${name} ${String(value)}, and the limit is ${most}.`)
    }
    return Object.fromEntries(entries)
  }
}

const NEVER_ZERO = ['id', 'seconds', 'milliseconds']
const POINT = /^[xy][12]?$/

function limitOf(properties: unknown, name: string): number {
  const schema = isObject(properties) ? properties[name] : undefined
  return isObject(schema) && typeof schema.maximum === 'number' ? schema.maximum : Infinity
}

const isBlank = (value: unknown): boolean => value === undefined || value === null || value === ''

/** Models often write JSON inside a string. */
const decoded = (value: unknown): unknown => (typeof value === 'string' ? (parseJson(value) ?? value) : value)

function refuse(why: string): never {
  throw new Error(`${why} Nothing was done.`)
}
