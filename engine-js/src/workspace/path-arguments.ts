import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-tools'
import type { ModelCall } from '../conversation/call.ts'
import { mendedArguments } from '../conversation/mended-arguments.ts'
import { commandFolder } from '../guard/assess.ts'
import type { Places } from '../guard/places.ts'
import { enteringStorageLinks } from '../guard/shell/classify.ts'
import { OWN_TOOLS, SCREEN_STEPS, type OwnTool } from '../own-tools.ts'
import { isObject, type JsonObject } from '../providers/json.ts'
import type { Runtime } from '../runtime.ts'

export const name = 'handset-path-arguments'
export const inject = ['tools']

/** By the arguments that replaced them, so that a later change by a plugin is never hidden. */
const beforeSlashes = new WeakMap<object, JsonObject>()

/** A call's arguments, with its shell command as the model wrote it. */
export const argumentsAsWritten = ({ arguments: args }: ModelCall): unknown =>
  (isObject(args) && beforeSlashes.get(args)) || args

/** Rewrites arguments to what the model means. It comes first, so that the guard, the user and the tool agree. */
export function apply(ctx: Context, runtime: Runtime): void {
  ctx.on(
    'tools/pre-execute',
    (exec, next) => {
      Object.assign(exec, { arguments: argumentsAsMeant(exec, ctx, runtime) })
      return next()
    },
    { prepend: true },
  )
}

export function argumentsAsMeant(call: ModelCall, ctx: Context, { places, device }: Runtime): unknown {
  // Each action is mended as a call of its own tool, which knows whether an empty text means something.
  if (call.name === SCREEN_STEPS) return call.arguments
  const tool = OWN_TOOLS.get(call.name)
  const isExtension = tool === undefined && device.get(call.name) === undefined
  const mended = mendedArguments(call.arguments, ctx.tools.get(call.name, call.agent)?.parameters ?? {}, isExtension)
  if (tool === undefined || !isObject(mended)) return Object.freeze(mended)
  const rooted = withFolderApart(tool, mended) ?? expanded(tool, mended, places.home) ?? mended
  const args = Object.freeze(unanchored(tool, rooted) ?? rooted)
  return tool.does === 'command' ? withSlashes(args, call.agent?.session.header.cwd ?? places.home, places) : args
}

function withSlashes(args: JsonObject, cwd: string, places: Places): JsonObject {
  if (typeof args.command !== 'string' || !places.isLink(places.sharedStorage)) return args
  const folder = commandFolder(typeof args.workdir === 'string' ? args.workdir : '', cwd, places)
  const changed = Object.freeze({ ...args, command: enteringStorageLinks(args.command, folder, places) })
  beforeSlashes.set(changed, args)
  return changed
}

/** Makes `~` the agent's home. Undefined if there is none to replace. */
function expanded({ target }: OwnTool, args: JsonObject, home: string): JsonObject | undefined {
  const key = target?.path
  if (key === undefined) return undefined
  // A pattern cannot be absolute. Without a path it is matched from the working folder, which is the home.
  const pattern = target?.glob && args[target.glob]
  if (target?.glob && typeof pattern === 'string' && pattern.startsWith('~/'))
    return { [target.glob]: pattern.slice(2) }
  const path = args[key]
  return typeof path === 'string' && /^~(\/|$)/.test(path) ? { ...args, [key]: home + path.slice(1) } : undefined
}

/** ripgrep finds nothing for an absolute pattern, so the folders before its first wildcard become the path. */
function withFolderApart({ target }: OwnTool, args: JsonObject): JsonObject | undefined {
  if (target?.glob === undefined || target.path === undefined) return undefined
  const pattern = args[target.glob]
  if (typeof pattern !== 'string' || !pattern.startsWith('/')) return undefined
  const wildcard = pattern.search(/[*?[{]/)
  const slash = pattern.lastIndexOf('/', wildcard < 0 ? pattern.length : wildcard)
  return { [target.path]: pattern.slice(0, slash) || '/', [target.glob]: pattern.slice(slash + 1) || '*' }
}

/** ripgrep matches a pattern with a slash from its working folder, and so would find nothing under `path`. */
function unanchored({ target }: OwnTool, args: JsonObject): JsonObject | undefined {
  if (target?.glob === undefined || target.path === undefined) return undefined
  const pattern = args[target.glob]
  if (typeof args[target.path] !== 'string' || typeof pattern !== 'string') return undefined
  if (!/^(?!\*\*\/)[^/]+\//.test(pattern)) return undefined
  return { ...args, [target.glob]: `**/${pattern.replace(/^\.\//, '')}` }
}
