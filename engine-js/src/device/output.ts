import type { ContentBlock } from '@deepseek-ai/dsh-llm'

/** What a call of one of the phone's tools gives the engine's plugins. */
export interface DeviceOutput {
  content: ContentBlock[]
  unchanged: boolean
  wholePage: boolean
  rateLimited: boolean
  screenMark: string | null
}
