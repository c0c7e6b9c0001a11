package dev.handset.desktop.scenario

import dev.handset.capability.ApprovalRequest
import dev.handset.capability.Attendant
import dev.handset.capability.CardText
import dev.handset.capability.Handover
import dev.handset.capability.HandoverAnswer
import dev.handset.capability.Need
import dev.handset.capability.choicesInNotification
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.engine.Question
import dev.handset.engine.QuestionAnswer
import dev.handset.policy.Answer
import dev.handset.policy.ApprovalReply
import dev.handset.scenario.AnswerPlace
import dev.handset.scenario.Answers
import dev.handset.scenario.Choice
import dev.handset.scenario.PromptPlace
import dev.handset.session.Person
import dev.handset.sim.SimPhone
import dev.handset.sim.meet
import dev.handset.sim.tapAsUser
import dev.handset.sim.typeAsUser
import kotlinx.coroutines.awaitCancellation
import java.util.concurrent.CopyOnWriteArrayList

/** Answers as the scenario says, at once. They have the agent's screen, and leave it as a person would. */
internal class ScenarioPerson(private val answers: Answers, private val phone: SimPhone) : Person {
    val asked = CopyOnWriteArrayList<Asked>()
    private val reasons = ArrayDeque(answers.reasons)
    private val replies = ArrayDeque(answers.replies)

    private val screen = phone.sharedScreen

    fun goToComposer() {
        val place = answers.startsIn ?: PromptPlace.App.takeIf { phone.state.sharedScreen }
        screen.unlockAfterTimeout()
        when (place) {
            PromptPlace.App -> screen.useApp()
            PromptPlace.Panel -> screen.openQuickPanel()
            null -> screen.noteTouch()
        }
    }

    /** A card that is not where they like to answer is in the app. */
    private fun goToCard(isInShade: Boolean = false) {
        screen.unlockAfterTimeout()
        if (phone.state.locked) return
        val floats = screen.canFloatCards || !phone.state.sharedScreen
        when {
            screen.isOwnInFront -> screen.useApp()
            answers.answersIn == AnswerPlace.Overlay && floats -> screen.noteTouch()
            answers.answersIn == AnswerPlace.Shade && isInShade -> screen.pullShadeDown()
            else -> screen.useApp()
        }
    }

    override suspend fun approve(request: ApprovalRequest): ApprovalReply? {
        val choice = answers.approvals.getOrElse(asked.size) { answers.approve }
        asked += Asked(request.call.tool, request.summary.english, request.why.english, choice, request.choices)
        val wanted = when (choice) {
            Choice.Allow -> null
            Choice.Always -> Answer.ForConversation
            Choice.ForGood -> Answer.Always
            Choice.Remember -> Answer.Remember
            Choice.Reject -> Answer.Reject
            Choice.Ignore -> return null
        }
        val answer = wanted?.takeIf { it in request.choices } ?: request.yeses.first()
        val reason = if (answer == Answer.Reject) reasons.removeFirstOrNull()?.ifEmpty { null } else null
        goToCard(isInShade = reason == null && answer in request.choicesInNotification(CardText(request)))
        return ApprovalReply(answer, reason)
    }

    override suspend fun answer(questions: List<Question>) = questions.mapNotNull { question ->
        val labels = question.options.map { it.label }
        val reply = when {
            question.id != PLAN_REVIEW -> replies.removeFirstOrNull()
            answers.approve == Choice.Ignore -> null
            else -> labels.getOrNull(if (answers.approve == Choice.Reject) 1 else 0)
        } ?: return@mapNotNull null
        goToCard()
        val picked = labels.find { it.equals(reply, ignoreCase = true) }
        QuestionAnswer(question.id, listOfNotNull(picked), reply.takeIf { picked == null })
    }

    override suspend fun askFor(need: Need): Attendant.Refusal {
        val isBeyondThem = need == Need.Shizuku && phone.state.shizukuBroken
        if (!answers.helps || isBeyondThem) return Attendant.Refusal.Declined
        if (need != Need.Unlock) goToCard()
        if (need.permission in GRANTED_IN_SETTINGS && phone.state.sharedScreen) screen.followToSettings()
        phone.meet(need)
        awaitCancellation()
    }

    override suspend fun takeOver(handover: Handover): HandoverAnswer {
        if (!answers.helps) return HandoverAnswer.Abandon
        phone.radios.tapShownSwitch()
        for ((label, text) in answers.takesOver) {
            if (!phone.tapAsUser(label)) break
            if (text != null) phone.typeAsUser(MAIN_DISPLAY, text)
        }
        goToCard()
        return HandoverAnswer.Handled
    }

    private companion object {
        /** Android has no dialog for these. */
        val GRANTED_IN_SETTINGS = setOf(
            Permission.Accessibility,
            Permission.Notifications,
            Permission.Files,
            Permission.DoNotDisturb,
            Permission.WriteSettings,
            Permission.ExactAlarms,
        )

        /** dsh's question for a plan. Its options are to approve and to keep planning. */
        const val PLAN_REVIEW = "plan-review"
    }
}
