package dev.handset.rules.preview

import dev.handset.capability.CardSupplement
import dev.handset.log.FaultLog
import dev.handset.rules.Lack
import dev.handset.rules.Rule
import dev.handset.rules.RuleBook
import dev.handset.rules.RuleCheck
import dev.handset.rules.RuleNeeds
import dev.handset.rules.RuleTimes
import dev.handset.rules.TriggerDoubts
import dev.handset.schema.BadInput
import dev.handset.schema.InvalidValue
import dev.handset.words.Words
import dev.handset.words.inWords
import dev.handset.words.words
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.async
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.seconds

/**
 * A [rule] to rehearse, what it [lacks] on this phone, the [others] beside it, and [doubts] that it fires. With a
 * [hindrance], the clock never sets it off.
 */
class PreviewRequest(
    val rule: Rule,
    val lacks: List<Lack>,
    val others: List<Rule>,
    val doubts: List<Words>,
    val hindrance: Words?,
)

/** Goes with the card of a call that saves a rule. Nothing is read or rehearsed until someone asks for the preview. */
fun interface RuleOnCard : CardSupplement {
    suspend fun preview(): RulePreview
}

/** Rehearses rules before they are saved. [rehearse] blocks, and runs in [scope]. It is null where nothing can. */
class RulePreviews internal constructor(
    private val book: RuleBook,
    private val check: RuleCheck,
    private val needs: RuleNeeds,
    private val doubts: TriggerDoubts,
    private val times: RuleTimes,
    private val scope: CoroutineScope,
    private val faults: FaultLog,
    private val rehearse: (suspend (PreviewRequest) -> RulePreview)?,
) {
    /** [replaces] is the id of the rule that [rule] would replace. If it fails, the preview says why. */
    suspend fun of(rule: Rule, replaces: String?): RulePreview {
        rehearse ?: return RulePreview.missing(words("preview_not_here", "There is no rehearsal here."))
        // Not a child of the caller, who would have to wait for a port that hangs.
        val work = scope.async {
            try {
                rehearse.invoke(requestFor(check.wellFormed(rule.copy(enabled = true)), replaces))
            } catch (fault: Throwable) {
                ensureActive()
                if (fault !is BadInput && fault !is InvalidValue) faults.record(fault)
                RulePreview.missing(fault.inWords())
            }
        }
        try {
            return withTimeoutOrNull(LONGEST) { work.await() } ?: RulePreview.TOO_SLOW
        } finally {
            work.cancel()
        }
    }

    /** Null for a rule that is off, since it would do nothing. */
    internal fun forCard(rule: Rule, replaces: String?): RuleOnCard? =
        if (rule.enabled && rehearse != null) RuleOnCard { of(rule, replaces) } else null

    private fun requestFor(rule: Rule, replaces: String?): PreviewRequest {
        val others = book.rules.value.filter { it.id != replaces && it.rule.enabled }.map { it.rule }
        return PreviewRequest(times.located(rule), needs.lacksOf(rule), others, doubts.of(rule), times.hindrance(rule))
    }

    private companion object {
        val LONGEST = 15.seconds
    }
}
