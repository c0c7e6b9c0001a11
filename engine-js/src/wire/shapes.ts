import * as z from 'zod'

const id = z.string().min(1)
const positive = z.int().positive()

/** Selects a vendor's request rules. Replies are read the same way for all. */
export const Dialect = z.enum([
  'deepseek',
  'openai',
  'anthropic',
  'gemini',
  'xai',
  'openrouter',
  'kimi',
  'zhipu',
  'qwen',
  'ark',
  'minimax',
  'siliconflow',
  'stepfun',
  'custom',
])
export type Dialect = z.infer<typeof Dialect>

export const Protocol = z.enum(['chat', 'responses', 'messages'])
export type Protocol = z.infer<typeof Protocol>

/** How long a model thinks, from least to most. */
export const Effort = z.enum(['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'])
export type Effort = z.infer<typeof Effort>

const PerMillionTokens = z.object({
  input: z.number().nonnegative(),
  cacheRead: z.number().nonnegative(),
  output: z.number().nonnegative(),
  /** As `input`, if absent. */
  cacheWrite: z.number().nonnegative().optional(),
})

/** In yuan. A tier prices the whole of a request whose input, cached or not, is more than `above` tokens. */
export const Price = PerMillionTokens.extend({
  tiers: z.array(PerMillionTokens.extend({ above: positive })).optional(),
})
export type Price = z.infer<typeof Price>

/** As a server reports it. The host converts it to yuan. */
export const ListedPrice = Price.extend({ currency: z.enum(['CNY', 'USD']).optional() })
export type ListedPrice = z.infer<typeof ListedPrice>

export const Limit = z.enum(['contextWindow', 'maxTokens', 'images'])

export const Model = z.object({
  id,
  contextWindow: positive,
  maxTokens: positive,
  images: z.boolean(),
  /** The limits that the user has not set. What a local server says replaces them. */
  assumed: z.array(Limit).optional(),
  /** Those that it takes. Empty if it has none to choose from, and absent if that is not known. */
  efforts: z.array(Effort).optional(),
  price: Price.optional(),
})
export type Model = z.infer<typeof Model>

export const Provider = z.object({
  id,
  name: id,
  dialect: Dialect,
  /** Chat Completions, if absent. */
  protocol: Protocol.optional(),
  baseUrl: z.url({ protocol: /^https?$/ }),
  apiKey: z.string().optional(),
  /** `apiKey` is the token of a DeepSeek account. */
  isAccount: z.boolean().optional(),
  headers: z.record(z.string(), z.string()).optional(),
  /** The header that carries an opaque id which is stable within a conversation. */
  sessionHeader: id.optional(),
  maxRetries: z.int().nonnegative().optional(),
  /** The user chose it to search the web for conversations with other providers too. */
  searchesForAll: z.boolean().optional(),
  models: z.array(Model),
})
export type Provider = z.infer<typeof Provider>

/** A model as its provider lists it, with the limits that the list reports. */
export const ListedModel = z.object({
  id,
  contextWindow: positive.optional(),
  maxOutput: positive.optional(),
  images: z.boolean().optional(),
  efforts: z.array(Effort).optional(),
  price: ListedPrice.optional(),
})
export type ListedModel = z.infer<typeof ListedModel>

/** The code and the words that a turn would fail with. */
export const ProviderFault = z.object({ code: id, message: z.string() })
export type ProviderFault = z.infer<typeof ProviderFault>

export const Route = z.object({ provider: id, model: id, reasoningEffort: id.optional() })
export type Route = z.infer<typeof Route>

/** Where the engine's shell and file tools work. */
export const Workspace = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('system'),
    shell: id,
    ripgrep: id.optional(),
    /** The app's own data. Touching it asks, except within the working and temporary folders. */
    privatePaths: z.array(id),
  }),
  /** `root` is the real folder that stands for the simulated phone's `/`. */
  z.object({ kind: z.literal('simulated'), root: id, privatePaths: z.array(id) }),
])
export type Workspace = z.infer<typeof Workspace>

export const Mode = z.object({
  id,
  name: id,
  prompt: z.string().max(8000).optional(),
  deviceGroups: z.array(z.string()).optional(),
  tools: z.array(z.string()).optional(),
  skills: z.boolean().optional(),
})
export type Mode = z.infer<typeof Mode>

export const Preset = z.enum(['read-only', 'workspace-write', 'danger-full-access'])
export type Preset = z.infer<typeof Preset>

export const Risk = z.enum(['read', 'workspace-write', 'sensitive', 'write', 'dangerous'])
export type Risk = z.infer<typeof Risk>

export const Content = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({
    type: z.literal('image'),
    mimeType: z.enum(['image/png', 'image/jpeg', 'image/webp', 'image/gif']),
    data: z.string(),
  }),
])
export type Content = z.infer<typeof Content>

export const ToolDescriptor = z.object({
  name: id,
  group: id,
  description: z.string(),
  inputSchema: z.record(z.string(), z.unknown()),
  risk: Risk,
  needsUnlock: z.boolean(),
  timeoutMs: positive,
})
export type ToolDescriptor = z.infer<typeof ToolDescriptor>

export const ToolResult = z.object({
  ok: z.boolean(),
  content: z.array(Content),
  error: z.object({ code: id, message: z.string() }).optional(),
  /** The action went through but changed nothing, which the loop guard counts. */
  unchanged: z.boolean().optional(),
  wholePage: z.boolean().optional(),
  /** Equal for results that leave the same screen, whatever its ids and whatever on it runs by itself. */
  screenMark: z.string().optional(),
  /** The app has said that this was done too often. */
  rateLimited: z.boolean().optional(),
})
export type ToolResult = z.infer<typeof ToolResult>

export const Question = z.object({
  id: z.string(),
  question: z.string(),
  detail: z.string().optional(),
  header: z.string().optional(),
  options: z.array(z.object({ label: z.string(), description: z.string().optional() })).optional(),
  multiSelect: z.boolean().optional(),
})

export const Answer = z.object({ id: z.string(), selected: z.array(z.string()), custom: z.string().optional() })

export const Budget = z.object({
  sessionTokenLimit: positive.optional(),
  dailyTokenLimit: positive.optional(),
  dailyCostLimitCny: z.number().positive().optional(),
})
export type Budget = z.infer<typeof Budget>

/** Tokens as the budgets weigh them, and yuan. `cost` leaves out the tokens whose price is not known. */
export const Spent = z.object({
  tokens: z.number().nonnegative(),
  cost: z.number().nonnegative(),
  unpricedTokens: z.number().nonnegative(),
})
export type Spent = z.infer<typeof Spent>

export const ShellVerdict = z.object({
  verdict: z.enum(['allow', 'ask', 'refuse']),
  reason: z.string(),
  /** What is refused has none. */
  risk: Risk.optional(),
  /** Those that do more than read. */
  programs: z.array(id),
  /** Those outside the workspace whose files it changes. */
  folders: z.array(id),
})
export type ShellVerdict = z.infer<typeof ShellVerdict>

/** `source` is set if strangers may have written it, and `about` if not. Each completes "This conversation has read …". */
export const Reads = z.object({ source: id.optional(), private: z.boolean(), about: id.optional() })

/** Whether something was made from strangers' text, and from private data. */
export const Marks = z.object({ strangers: z.boolean(), private: z.boolean() })
export type Marks = z.infer<typeof Marks>

/** What a yes covers. */
export const Scope = z.object({ kind: z.enum(['program', 'folder', 'destination']), id, label: id.optional() })
export type Scope = z.infer<typeof Scope>

/** Words for a person, as `words.ts` makes them. */
export const Words = z.object({ key: id, template: z.string(), args: z.record(z.string(), z.string()) })

export const Event = z.looseObject({ type: z.string().min(1), seq: z.int(), time: z.int(), data: z.unknown() })

/** Names a folder in the engine's `packages`. */
export const PackageId = z.string().regex(/^\w+$/)

/** It has a `url` or a `command`. The command `node` is the engine's own Node. */
export const McpServer = z.object({
  name: z.string().regex(/^[a-z0-9-]{1,32}$/),
  url: z.url({ protocol: /^https?$/ }).optional(),
  headers: z.record(z.string(), z.string()).optional(),
  command: id.optional(),
  args: z.array(z.string()).optional(),
  env: z.record(z.string(), z.string()).optional(),
  cwd: id.optional(),
})
export type McpServer = z.infer<typeof McpServer>

/** `skills` only has to change whenever the engine's `skills` folder does. */
export const ExtensionSet = z.object({
  skills: z.array(z.string()),
  servers: z.array(McpServer),
  plugins: z.array(PackageId),
})
export type ExtensionSet = z.infer<typeof ExtensionSet>

/** `source` is the absolute path of a folder or tarball, or else `name@range` in the registry. */
export const InstallRequest = z.object({
  id: PackageId,
  source: id,
  registry: z.url({ protocol: /^https?$/ }),
  integrity: id.optional(),
  isPlugin: z.boolean(),
  /** Laid over the configuration of the plugin's first row. */
  config: z.record(z.string(), z.unknown()).optional(),
})
export type InstallRequest = z.infer<typeof InstallRequest>

/** What is not a plugin has a `program`, as a path within its folder. */
export const InstalledPackage = z.object({
  name: id,
  version: z.string(),
  description: z.string(),
  integrity: id.optional(),
  packages: positive,
  warnings: z.array(z.string()),
  program: id.optional(),
})
export type InstalledPackage = z.infer<typeof InstalledPackage>
