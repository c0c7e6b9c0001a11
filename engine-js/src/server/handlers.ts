import { join } from 'node:path'
import type {} from '@deepseek-ai/dsh-compaction'
import { createUserMessage, MessageId } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-plan-mode'
import type { z } from 'zod'
import { noticingExpiry } from '../account/expiry.ts'
import { askAside } from '../conversation/aside.ts'
import { storeContent } from '../conversation/content.ts'
import { deleteImage, deleteSession } from '../conversation/deletion.ts'
import { readLogPage } from '../conversation/stored-log.ts'
import { extensionsOf } from '../extensions/lazy.ts'
import { explainCommand } from '../guard/assess.ts'
import { checkedZone } from '../prompt/phone-time.ts'
import { listModels, testConnection } from '../providers/checks.ts'
import type { Engine } from '../runtime.ts'
import type { engineRequests } from '../wire/methods.ts'
import { RpcCode, RpcError } from '../wire/peer.ts'

type Requests = Omit<typeof engineRequests, 'initialize' | 'reset' | 'shutdown'>
type Result<Method extends keyof Requests> = z.input<Requests[Method]['result']>

/** A handler whose result is empty returns nothing. */
export type Handler<Method extends keyof Requests> = (
  params: z.output<Requests[Method]['params']>,
  engine: Engine,
) => Promise<Result<Method> extends Record<string, never> ? void : Result<Method>>

const account = () => import('../account/account.ts')

export const handlers: { [Method in keyof Requests]: Handler<Method> } = {
  async 'providers/update'({ providers }, engine) {
    engine.providers.replace(providers)
  },

  'providers/models': ({ provider }, { host }) => noticingExpiry(host, provider, listModels(provider)),

  'providers/test': ({ provider, model }, { host }) => noticingExpiry(host, provider, testConnection(provider, model)),

  async 'budget/days'({ dates }, { budgets }) {
    return { days: dates.map(date => ({ date, spent: budgets.ledger.on(date) })) }
  },

  'account/sign-in/start': async (request, engine) => (await account()).startSignIn(engine, request),

  'account/sign-in/cancel': async ({ attemptId }, engine) => (await account()).cancelSignIn(engine, attemptId),

  'account/details': async ({ client, token }, engine) => (await account()).details(engine, client, token),

  'account/sign-out': async ({ client, token }) => (await account()).signOut(client, token),

  async 'files/delete'({ sessionIds, images }, engine) {
    // All are tried, so that one which cannot be deleted keeps no other on the disk.
    const outcomes = await Promise.allSettled([
      ...sessionIds.map(async id => deleteSession(engine, id)),
      ...images.map(async sha256 => deleteImage(engine, sha256)),
    ])
    const failure = outcomes.find(outcome => outcome.status === 'rejected')
    if (failure) throw failure.reason
  },

  'logs/read': ({ sessionId, fromSeq }, { ctx }) => readLogPage(ctx, sessionId, fromSeq),

  async 'session/prompt'({ sessionId, contentBlocks, clientTimeZone, steer, fromHost }, { ctx, conversations }) {
    const conversation = conversations.get(sessionId)
    if (clientTimeZone !== undefined) conversation.timeZone = checkedZone(clientTimeZone)
    return conversation.inOrder(async () => {
      const content = await storeContent(ctx.attachments, contentBlocks)
      const agent = await conversations.open(sessionId)
      const message = createUserMessage({
        content,
        source: fromHost ? { kind: 'plugin', plugin: 'handset-host' } : { kind: 'user' },
      })
      if (steer) agent.steer(message)
      else agent.followup(message)
      return { messageId: message.id }
    })
  },

  async 'session/resume'({ sessionId, fromSeq }, { conversations }) {
    const agent = await conversations.get(sessionId).inOrder(() => conversations.resume(sessionId, fromSeq))
    if (agent === undefined) throw new RpcError(RpcCode.noSuchSession, `There is no stored session "${sessionId}".`)
  },

  async 'session/cancel'({ sessionId }, { ctx, conversations }) {
    const conversation = conversations.get(sessionId)
    await conversation.inOrder(async () => {
      const agent = conversation.handle?.agent
      if (agent === undefined) return
      // Frozen, since an aborted fetch adds a stack to the reason, and dsh could then not log the end of the turn.
      agent.cancel(Object.freeze({ kind: 'user' }))
      await agent.whenIdle()
      await ctx.sessions.flush(agent.session)
    })
  },

  async 'session/unqueue'({ sessionId, messageId }, { conversations }) {
    return { removed: conversations.get(sessionId).handle?.agent.inbox.remove(MessageId(messageId)) ?? false }
  },

  async 'session/requeue'({ sessionId, messageId }, { conversations }) {
    await conversations.get(sessionId).inOrder(async () => {
      const agent = await conversations.open(sessionId)
      const message = agent.session.events
        .flatMap(event => (event.type === 'agent/inbox/spliced' ? event.data.inserted : []))
        .find(queued => queued.id === messageId)
      if (message === undefined) throw new Error(`No message ${messageId} was ever queued.`)
      agent.followup(message)
    })
  },

  async 'session/close'({ sessionId }, { conversations }) {
    await conversations.closeOne(sessionId)
  },

  async ping() {},

  async 'session/model'({ sessionId, ...route }, { providers, conversations }) {
    const { baseUrl } = providers.get(route.provider)
    Object.assign(conversations.get(sessionId), { route, address: baseUrl })
  },

  async 'session/plan'({ sessionId, active }, { ctx, conversations }) {
    await conversations
      .get(sessionId)
      .inOrder(async () => ctx.planMode.set(await conversations.open(sessionId), active))
  },

  async 'session/compact'({ sessionId }, { ctx, conversations }) {
    const agent = await conversations.get(sessionId).inOrder(() => conversations.resume(sessionId))
    const result = agent && (await ctx.compaction.compactNow(agent, new AbortController().signal))
    return { compacted: Boolean(result) }
  },

  async 'session/aside'({ sessionId, system, text }, engine) {
    return { text: await askAside(engine, sessionId, system, text) }
  },

  async 'android/session/permission'({ sessionId, preset, unattended, tokenLimit, granted }, { conversations }) {
    Object.assign(conversations.get(sessionId), { preset, unattended: unattended ?? false, tokenLimit, granted })
  },

  async 'android/session/mode'({ sessionId, mode }, { conversations }) {
    conversations.get(sessionId).mode = mode
  },

  async 'android/session/memories'({ sessionId, text }, { conversations }) {
    conversations.get(sessionId).memories = text
  },

  async 'extensions/update'(set, engine) {
    await (await extensionsOf(engine)).update(set)
  },

  async 'extensions/install'(request, { home }) {
    const { install } = await import('../extensions/npm/install.ts')
    return install(request, join(home, 'packages', request.id))
  },

  async 'extensions/try-plugin'({ id }, engine) {
    return { tools: await (await extensionsOf(engine)).tryPlugin(id) }
  },

  async 'extensions/try-server'(server, { home }) {
    const { probe } = await import('../extensions/mcp/probe.ts')
    return { tools: await probe(server, home) }
  },

  async 'guard/explain'({ command }, { places }) {
    return explainCommand(command, places)
  },
}
