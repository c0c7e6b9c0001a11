import * as z from 'zod'
import { AccountDetails, AccountFault, AccountToken, Attempt, SignedIn, SignInRequest } from './account-shapes.ts'
import {
  Answer,
  Budget,
  Content,
  Event,
  ExtensionSet,
  InstalledPackage,
  InstallRequest,
  ListedModel,
  Marks,
  McpServer,
  Mode,
  PackageId,
  Preset,
  Provider,
  ProviderFault,
  Question,
  Reads,
  Risk,
  Route,
  Scope,
  ShellVerdict,
  Spent,
  ToolDescriptor,
  ToolResult,
  Workspace,
  Words,
} from './shapes.ts'

const id = z.string().min(1)
const empty = z.object({})
const session = z.object({ sessionId: id })
const toolNames = z.object({ tools: z.array(id) })
const call = session.extend({ rootSessionId: id, callId: id })

export const Initialize = Route.extend({
  cwd: id,
  maxTokens: z.int().positive().optional(),
  // Upstream's clients never answer a request, so each kind of request is opt-in.
  approvalRequests: z.boolean().optional(),
  capabilities: z
    .object({
      userQuestions: z.boolean().optional(),
      device: z.boolean().optional(),
      /** The host keeps every event, and answers `session/events`. */
      eventLog: z.boolean().optional(),
      /** The host is also asked about reads that bring in other people's text. */
      untrustedText: z.boolean().optional(),
      /** The host is also asked about reads of shared storage, and answers `simulator/storage` if it simulates it. */
      sharedStorage: z.boolean().optional(),
      /** The host answers `trash/keep`. */
      trash: z.boolean().optional(),
      /** The host answers `picture/fit`. */
      pictures: z.boolean().optional(),
      /** The host answers `clock/read`, which then counts in place of the offset and the zone. */
      clock: z.boolean().optional(),
    })
    .optional(),
  providers: z.array(Provider).optional(),
  workspace: Workspace.optional(),
  timeZone: id.optional(),
  /** How far the phone's clock is ahead of the engine's. A simulated phone's clock can be set. */
  clockOffsetMs: z.int().optional(),
  locale: id.optional(),
  /** Whether the model names conversations, which costs a request. Otherwise the first words do. */
  modelTitles: z.boolean().optional(),
  /** Private or loopback hosts that `web_fetch` may reach. */
  allowedFetchHosts: z.array(id).optional(),
  /** `web_fetch` and `web_search` ask the host, and never use the network. */
  simulatedWeb: z.boolean().optional(),
})
export type Initialize = z.infer<typeof Initialize>

/** Requests that the engine answers. */
export const engineRequests = {
  initialize: { params: Initialize, result: z.object({ serverInfo: z.object({ name: id, version: id }) }) },
  'providers/update': { params: z.object({ providers: z.array(Provider) }), result: empty },
  'providers/models': {
    params: z.object({ provider: Provider }),
    result: z.object({ models: z.array(ListedModel), fault: ProviderFault.optional() }),
  },
  'providers/test': {
    params: z.object({ provider: Provider, model: id }),
    result: z.object({ fault: ProviderFault.optional() }),
  },
  'budget/days': {
    params: z.object({ dates: z.array(z.iso.date()) }),
    result: z.object({ days: z.array(z.object({ date: z.iso.date(), spent: Spent })) }),
  },
  'account/sign-in/start': { params: SignInRequest, result: Attempt },
  'account/sign-in/cancel': { params: z.object({ attemptId: id }), result: empty },
  'account/details': { params: SignedIn, result: AccountDetails },
  'account/sign-out': { params: SignedIn, result: z.object({ fault: AccountFault.optional() }) },
  'files/delete': {
    params: z.object({ sessionIds: z.array(id), images: z.array(z.string().regex(/^[0-9a-f]{64}$/)) }),
    result: empty,
  },
  'logs/read': {
    params: session.extend({ fromSeq: z.int().nonnegative() }),
    result: z.object({ events: z.array(Event), parent: z.string().optional() }),
  },
  'session/prompt': {
    params: session.extend({
      contentBlocks: z.array(Content).min(1),
      clientTimeZone: id.optional(),
      steer: z.boolean().optional(),
      /** The host's own words to the model, which are not shown as the user's. */
      fromHost: z.boolean().optional(),
    }),
    result: z.object({ messageId: id }),
  },
  'session/resume': {
    params: session.extend({ fromSeq: z.int().nonnegative().optional() }),
    result: empty,
  },
  'session/cancel': { params: session, result: empty },
  'session/unqueue': { params: session.extend({ messageId: id }), result: z.object({ removed: z.boolean() }) },
  'session/requeue': { params: session.extend({ messageId: id }), result: empty },
  'session/close': { params: session, result: empty },
  'session/model': { params: session.extend(Route.shape), result: empty },
  'session/plan': { params: session.extend({ active: z.boolean() }), result: empty },
  'session/compact': { params: session, result: z.object({ compacted: z.boolean() }) },
  'session/aside': { params: session.extend({ system: id, text: id }), result: z.object({ text: z.string() }) },
  'android/session/permission': {
    params: session.extend({
      preset: Preset.nullable(),
      unattended: z.boolean().optional(),
      /** Lowers the conversation's token budget. */
      tokenLimit: z.int().positive().optional(),
      /** A rule's tools, which are declared in place of the everyday ones. */
      granted: z.array(z.string()).optional(),
    }),
    result: empty,
  },
  'android/session/mode': { params: session.extend({ mode: Mode.nullable() }), result: empty },
  'android/session/memories': { params: session.extend({ text: z.string() }), result: empty },
  'extensions/update': { params: ExtensionSet, result: empty },
  'extensions/install': { params: InstallRequest, result: InstalledPackage },
  'extensions/try-plugin': { params: z.object({ id: PackageId }), result: toolNames },
  'extensions/try-server': { params: McpServer, result: toolNames },
  'guard/explain': { params: z.object({ command: z.string() }), result: ShellVerdict },
  ping: { params: empty, result: empty },
  reset: { params: empty, result: empty },
  shutdown: { params: empty, result: empty },
}

/** Notifications that the engine takes. */
export const engineNotifications = {
  'capability/changed': empty,
  'budget/update': Budget,
}

const RatedCall = call.extend({
  toolName: id,
  args: z.unknown(),
  risk: Risk,
  reason: z.string(),
  reads: Reads.optional(),
  needsFiles: z.boolean().optional(),
  why: Words.optional(),
  warning: Words.optional(),
  summary: Words.optional(),
  sends: z.string().optional(),
  destination: Scope.optional(),
  staysOnPhone: z.boolean().optional(),
  scopes: z.array(Scope).optional(),
})
export type RatedCall = z.infer<typeof RatedCall>

/** Requests that the host answers. */
export const hostRequests = {
  'approval/request': {
    params: RatedCall.extend({ later: z.array(RatedCall).optional() }),
    result: z.object({
      outcome: z.enum(['allowed-once', 'rejected', 'cancelled']),
      reason: z.string().optional(),
      /** Of all that the conversation has read, this call's `reads` included. */
      marks: Marks.optional(),
    }),
  },
  'account/store': { params: z.object({ token: AccountToken }), result: empty },
  'clock/read': { params: empty, result: z.object({ nowMs: z.int(), timeZone: id }) },
  'trash/keep': {
    params: z.object({ path: id }),
    result: z.object({ id: id.optional(), problem: id.optional() }),
  },
  'picture/fit': {
    params: z.object({ path: id }),
    result: z.object({ parts: z.array(Content).optional(), note: id.optional(), problem: id.optional() }),
  },
  'user-question/ask': {
    params: call.extend({ questions: z.array(Question) }),
    result: z.object({ answers: z.array(Answer) }),
  },
  'session/events': {
    params: session.extend({ fromSeq: z.int().nonnegative() }),
    result: z.object({ events: z.array(Event) }),
  },
  'capability/list': {
    params: empty,
    result: z.object({
      tools: z.array(ToolDescriptor),
      /** The categories of the engine's own tools that no conversation has. */
      switchedOff: z.array(z.string()).optional(),
      /** The tools that are loaded together. One that is on no shelf is loaded with its group. */
      shelves: z.record(id, z.array(id)).optional(),
      /** The tools to declare from the start, each with the shelves that its use loads. */
      everyday: z.record(id, z.array(id)).optional(),
    }),
  },
  'capability/invoke': {
    params: call.extend({ tool: id, args: z.unknown(), timeoutMs: z.int().positive() }),
    result: ToolResult,
  },
  'simulator/command': {
    params: z.object({ argv: z.array(z.string()).min(1) }),
    result: z.object({ stdout: z.string(), stderr: z.string(), exitCode: z.int() }),
  },
  'simulator/storage': { params: empty, result: z.object({ scoped: z.boolean(), granted: z.boolean() }) },
  'simulator/fetch': {
    params: z.object({ url: z.string() }),
    result: z.object({
      page: z.object({ url: id, status: z.int(), html: z.string() }).optional(),
      problem: id.optional(),
    }),
  },
  'simulator/search': {
    params: z.object({ query: z.string() }),
    result: z.object({
      hits: z.array(z.object({ url: id, title: z.string(), snippet: z.string() })),
      problem: id.optional(),
    }),
  },
}

/** Notifications that the host takes. */
export const hostNotifications = {
  'session.event': session.extend({ event: Event }),
  'session.status': session.extend({ status: z.enum(['idle', 'running']) }),
  'subagent.started': z.object({ parentSessionId: id, childSessionId: id }),
  'subagent.finished': z.object({
    parentSessionId: id,
    childSessionId: id,
    provider: id,
    agentId: id,
    status: z.enum(['ok', 'error']),
    stopReason: id,
    lastAssistantMessage: z.unknown().optional(),
  }),
  'account.changed': z.object({ attempt: Attempt }),
  'account.session-expired': z.object({ tokenSha256: id }),
  'capability/cancel': session.extend({ callId: id, reason: z.enum(['timeout', 'aborted']) }),
  'turn/unfinished': session.extend({
    kind: z.enum(['loop', 'needs-user', 'pending-work', 'nudge-limit']),
    message: z.string(),
  }),
  /** What a request or a search has `added`, and all that the conversation has `spent`, its subagents included. */
  'budget/spent': session.extend({ added: Spent, spent: Spent }),
  'budget/exceeded': session.extend({
    kind: z.enum(['session-tokens', 'daily-tokens', 'daily-cost']),
    used: z.number(),
    limit: z.number(),
  }),
}
