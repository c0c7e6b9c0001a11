import { join } from 'node:path'
import Agents from '@deepseek-ai/dsh-agent'
import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import Attachments from '@deepseek-ai/dsh-attachment-local'
import ResultPruner from '@deepseek-ai/dsh-compaction-tool-result-pruner'
import * as readBeforeWrite from '@deepseek-ai/dsh-fs-observation-policy'
import Llm from '@deepseek-ai/dsh-llm'
import * as retry from '@deepseek-ai/dsh-llm-retry'
import PlanMode from '@deepseek-ai/dsh-plan-mode'
import Sessions from '@deepseek-ai/dsh-session'
import * as checkpoints from '@deepseek-ai/dsh-session-checkpoint-policy'
import SessionLogs from '@deepseek-ai/dsh-session-persistence-jsonl'
import Titles from '@deepseek-ai/dsh-session-title'
import * as modelTitles from '@deepseek-ai/dsh-session-title-first-prompt-llm'
import * as shellEnv from '@deepseek-ai/dsh-shell-env'
import * as spillPolicy from '@deepseek-ai/dsh-spill-policy'
import Subagents from '@deepseek-ai/dsh-subagent'
import * as forkSubagent from '@deepseek-ai/dsh-subagent-fork-in-process'
import * as spawnSubagent from '@deepseek-ai/dsh-subagent-spawn-in-process'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import TokenMeter from '@deepseek-ai/dsh-token-meter'
import * as askUserTool from '@deepseek-ai/dsh-tool-ask-user'
import * as shellTool from '@deepseek-ai/dsh-tool-bash'
import * as toolTimeouts from '@deepseek-ai/dsh-tool-call-timeout-policy'
import * as fileTools from '@deepseek-ai/dsh-tool-fs'
import * as searchTools from '@deepseek-ai/dsh-tool-fs-search'
import * as subagentTool from '@deepseek-ai/dsh-tool-subagent'
import * as todoTool from '@deepseek-ai/dsh-tool-todo'
import * as webTools from '@deepseek-ai/dsh-tool-web'
import Tools from '@deepseek-ai/dsh-tools'
import UserQuestions from '@deepseek-ai/dsh-user-questions'
import Web from '@deepseek-ai/dsh-web'
import * as account from './account/plugin.ts'
import * as budget from './budget/plugin.ts'
import { Compaction } from './compaction/compaction.ts'
import * as routing from './conversation/routing.ts'
import * as device from './device/plugin.ts'
import * as stepsCutOff from './device/steps/cut-off.ts'
import * as guard from './guard/plugin.ts'
import * as oldPages from './history/old-pages.ts'
import * as recall from './history/recall.ts'
import * as deferredTools from './prompt/deferred-tools.ts'
import * as memories from './prompt/memories.ts'
import * as phoneContext from './prompt/phone-context.ts'
import * as phoneTime from './prompt/phone-time.ts'
import type { Row, Runtime } from './runtime.ts'
import * as notifications from './server/notifications.ts'
import * as questions from './server/questions.ts'
import * as loopGuard from './turn/loop-guard.ts'
import * as todoContinuation from './turn/todo-continuation.ts'
import * as web from './web/plugin.ts'
import * as otherEncodings from './workspace/other-encodings.ts'
import * as pathArguments from './workspace/path-arguments.ts'
import * as pictures from './workspace/pictures.ts'
import * as searchGaps from './workspace/search-gaps.ts'
import * as trash from './workspace/trash.ts'

const PLAN_SECTION =
  'Plan mode is on. Look things up, but change nothing: calls that would are refused. ' +
  'When the plan is complete, present it with exit_plan_mode, and act only after the user approves it.'

const MIB = 1024 * 1024

/** Every plugin of the engine but the workspace's. */
export function composition(runtime: Runtime): Row[] {
  const { home, settings } = runtime
  return [
    // Ours come first, so that their listeners wrap dsh's: a spent budget also stops a compaction.
    ...[budget, account, guard, loopGuard, todoContinuation, deferredTools, phoneContext, phoneTime].map(own),
    ...[pathArguments, searchGaps, otherEncodings, pictures, trash].map(own),
    ...[routing, device, stepsCutOff, web, notifications, questions, oldPages, recall, memories].map(own),

    [Llm],
    [retry],
    [TokenMeter],
    [Agents],
    [AgentLoop, { agents: [] }],
    [SystemPrompt, { includeHarnessIdentity: false }],
    [Tools],
    [toolTimeouts],
    [UserQuestions],

    [Sessions],
    [SessionLogs, { root: process.env.DSH_SESSION_ROOT ?? join(home, 'sessions') }],
    [checkpoints],
    [Titles, { fallbackMaxWords: 8, fallbackMaxBytes: 60, maxTitleBytes: 80 }],
    ...(settings.modelTitles ? [modelTitleRow] : []),
    // dsh's default of 2000 pixels a side would refuse a phone's screenshot.
    [Attachments, { dshHome: home, maxImageDimension: 8000, maxImageBytes: 5 * MIB }],

    // Providers may reserve a quarter of the window for the reply.
    [Compaction, { thresholdRatio: 0.7, maxTokens: 32_768 }],
    [ResultPruner, { thresholdChars: 8192, headChars: 4096, tailChars: 1024 }],
    [spillPolicy, { maxInlineBytes: 50_000 }],

    // Nothing runs in the background, so when a turn has stopped, all its work has.
    [shellEnv, { dshHome: home }],
    [shellTool, { enableRunInBackground: false }],
    [Subagents],
    [spawnSubagent, { providerName: 'spawn' }],
    [forkSubagent, { providerName: 'fork' }],
    [subagentTool, { provider: 'spawn', toolName: 'subagent', enableRunInBackground: false }],
    [subagentTool, { provider: 'fork', toolName: 'subagent_fork', enableRunInBackground: false }],

    [readBeforeWrite],
    [fileTools],
    [searchTools, { sampleOverCapGlobResults: false }],
    [Web],
    [webTools, { searchTimeoutMs: 60_000, fetchTimeoutMs: 40_000 }],
    [todoTool, { allowParallelInProgress: true }],
    [askUserTool],
    [PlanMode, { section: PLAN_SECTION }],
  ]

  function own(plugin: Row[0]): Row {
    return [plugin, runtime]
  }
}

/** The cap has room for a model whose thinking cannot be switched off, as the summary's has. */
const modelTitleRow: Row = [
  modelTitles,
  { targetWords: 5, targetCjkCharacters: 10, maxInputBytes: 4096, maxOutputTokens: 4096, timeoutMs: 60_000 },
]
