package dev.handset.rules.conditions

import dev.handset.capability.Need
import dev.handset.capability.ToolFailure
import dev.handset.device.Device
import dev.handset.device.PermissionMissing
import dev.handset.device.ServiceDown
import dev.handset.device.WakeLock
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable

/** [holds] is null if that cannot be found out, and [why] then says the cause, in a sentence. */
@Serializable
data class ConditionResult(val condition: Words, val holds: Boolean?, val why: Words? = null)

class ConditionJudge(private val device: Device, wakeLock: WakeLock) {
    private class Answer(val holds: Boolean?, val why: Words? = null)

    private val locator = Locator(device, wakeLock)

    /**
     * One for each thing that must hold. The phone's position is sought last, and only while it could decide. What
     * hangs on a position that was not sought is left out.
     */
    suspend fun resultsOf(conditions: Conditions, fill: (template: String) -> String): List<ConditionResult> {
        val whole = conditions.asClause()
        val answers = mutableMapOf<Inquiry, Answer>()
        val known = { question: Inquiry -> answers[question]?.holds }
        val (costly, cheap) = whole.questions.partition { it is InArea }
        for (question in cheap) answers[question] = answerTo(question, fill)
        for (question in costly) {
            if (question in whole.openQuestions(known)) answers[question] = answerTo(question, fill)
        }
        return whole.demands.filter { answers.keys.containsAll(it.openQuestions(known)) }.map { demand ->
            val causes = demand.openQuestions(known).mapNotNull { answers.getValue(it).why }.distinct()
            ConditionResult(demand.inWords(), demand.holds(known), causes.ifEmpty { null }?.together())
        }
    }

    private suspend fun answerTo(question: Inquiry, fill: (String) -> String): Answer = try {
        Answer(
            when (question) {
                is ClockQuestion -> question.holdsAt(device.clock.now().toLocalDateTime(device.clock.zone))
                is PhoneQuestion -> question.holdsOn(device)
                is ValueQuestion -> question.holdsFor(fill, device)
                is InArea -> locator.isIn(question.area)
            },
        )
    } catch (unknown: NoAnswer) {
        Answer(null, unknown.words)
    } catch (missing: PermissionMissing) {
        Answer(null, Need.Grant(missing.permission).obstacle)
    } catch (down: ServiceDown) {
        Answer(null, Need.Reconnect(down.permission).obstacle)
    } catch (offLimits: ToolFailure) {
        Answer(null, offLimits.result.reason ?: verbatim(offLimits.message))
    }

    private fun List<Words>.together() = map { words("unknown_cause", "{cause}.", "cause" to it) }.inSequence()
}
