package dev.handset.desktop.cli

import dev.handset.capability.ApprovalRequest
import dev.handset.capability.Attendant
import dev.handset.capability.CardText
import dev.handset.capability.Handover
import dev.handset.capability.HandoverAnswer
import dev.handset.capability.Need
import dev.handset.engine.Question
import dev.handset.engine.QuestionAnswer
import dev.handset.policy.Answer
import dev.handset.policy.ApprovalReply
import dev.handset.rules.preview.RuleOnCard
import dev.handset.rules.preview.RulePreview
import dev.handset.session.Person
import dev.handset.sim.SimPhone
import dev.handset.sim.meet
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.seconds

/** Asks on the terminal, unless `--answer` has settled it. [beforeAsking] brings the screen up to date. */
class TerminalPerson(private val terminal: Terminal, private val allowAll: Boolean?, private val phone: SimPhone) :
    Person {
    var beforeAsking: () -> Unit = {}

    override suspend fun approve(request: ApprovalRequest): ApprovalReply? {
        beforeAsking()
        terminal.note("? ${CardText(request).whole.replace("\n", "\n  ")}")
        (request.items.first().supplement as? RuleOnCard)?.let { showRehearsal(it) }
        when {
            allowAll == true -> terminal.note("  Allowed by --answer.")
            allowAll == false -> terminal.note("  Rejected by --answer.")
            terminal.interactive -> return ask(ApprovalKeys(request.yeses))
            else -> terminal.note("  Rejected, since there is no terminal to ask on. Pass --answer allow to allow it.")
        }
        return allowAll?.let { ApprovalReply(if (it) request.yeses.first() else Answer.Reject) }
    }

    private suspend fun showRehearsal(rule: RuleOnCard) {
        val preview = withTimeoutOrNull(REHEARSAL_WAIT) { rule.preview() } ?: RulePreview.TOO_SLOW
        terminal.note(preview.describe().prependIndent("  "))
    }

    private suspend fun ask(keys: ApprovalKeys): ApprovalReply? {
        while (true) {
            val typed = terminal.ask("  Allow? ${keys.legend}: ") ?: return null
            keys.replyTo(typed)?.let { return it }
        }
    }

    override suspend fun askFor(need: Need): Attendant.Refusal {
        beforeAsking()
        terminal.note("? ${need.plea}")
        if (!terminal.interactive) return Attendant.Refusal.NobodyThere
        val typed = terminal.ask("  Do so on the simulated phone? [y] yes  [N] no: ")
        if (typed == null) return Attendant.Refusal.NobodyThere
        if (typed.trim().lowercase() !in listOf("y", "yes")) return Attendant.Refusal.Declined
        phone.meet(need)
        awaitCancellation()
    }

    override suspend fun takeOver(handover: Handover): HandoverAnswer? {
        beforeAsking()
        terminal.note("? Please take over: ${handover.instruction.english.replace("\n", "\n  | ")}")
        while (terminal.interactive) {
            when (terminal.ask("  [h] handled  [f] I finished the task  [a] abandon it: ")?.trim()?.lowercase()) {
                null -> break
                "h", "handled" -> return HandoverAnswer.Handled
                "f", "finished" -> return HandoverAnswer.FinishedMyself
                "a", "abandon" -> return HandoverAnswer.Abandon
            }
        }
        return null
    }

    override suspend fun answer(questions: List<Question>): List<QuestionAnswer> {
        beforeAsking()
        return questions.mapNotNull { question ->
            val options = question.options.mapIndexed { index, (label, description) ->
                "  ${index + 1}. $label${description?.let { " ($it)" }.orEmpty()}"
            }
            terminal.note((listOfNotNull("? ${question.question}", question.detail) + options).joinToString("\n"))
            val typed = when {
                allowAll != null && question.id == PLAN_REVIEW -> if (allowAll) "1" else "2"
                terminal.interactive -> terminal.ask("  Your answer: ")?.trim()
                else -> null
            }
            typed?.ifEmpty { null }?.let { answerTo(question, it) }
        }
    }

    private fun answerTo(question: Question, typed: String): QuestionAnswer {
        val parts = if (question.multiSelect) typed.split(',', ' ').filter { it.isNotEmpty() } else listOf(typed)
        val picked = parts.mapNotNull { part ->
            part.toIntOrNull()?.let { question.options.getOrNull(it - 1) }
                ?: question.options.find { it.label.equals(part, ignoreCase = true) }
        }
        return if (picked.size == parts.size) {
            QuestionAnswer(question.id, picked.map { it.label })
        } else {
            QuestionAnswer(question.id, emptyList(), typed)
        }
    }

    private companion object {
        /** dsh's question for a plan. Its options are to approve and to keep planning. */
        const val PLAN_REVIEW = "plan-review"
        val REHEARSAL_WAIT = 5.seconds
    }
}
