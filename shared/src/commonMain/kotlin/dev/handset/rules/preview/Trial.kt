package dev.handset.rules.preview

import dev.handset.rules.RuleRun
import dev.handset.rules.TriggerData
import dev.handset.words.Words

/** What a rehearsal takes to set a rule off. [trigger] counts from 0. */
data class Staged(
    val trigger: Int,
    val data: TriggerData = emptyMap(),
    /** Whether the data is made up, and not that of something on the phone. */
    val isSample: Boolean = false,
    /** The data that there is no sample of, since no text at hand fits the trigger's pattern. */
    val unknown: Set<String> = emptySet(),
)

/** One run on a copy of the phone, with a note for each of its steps. */
class Trial(val staged: Staged, val run: RuleRun, val notes: List<StepNote>)

/** The lines that a step [wrote] on its receipt. With an [omission], the copy lacked something that it needed. */
class StepNote(val wrote: List<Words>, val omission: Words?)
