package dev.handset.sim.faults

import dev.handset.capability.ApprovalRequest
import dev.handset.capability.Attendant
import dev.handset.capability.Handover
import dev.handset.capability.Need
import dev.handset.engine.Question
import dev.handset.engine.QuestionAnswer
import dev.handset.policy.Answer
import dev.handset.policy.ApprovalReply
import dev.handset.session.Person
import dev.handset.sim.meet
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay

/** Takes a while over each card, and checks the phone before repeating what may have happened. */
class Owner(private val world: World) : Person {
    private val allowedCalls = mutableListOf<String>()
    private val standing = mutableSetOf<StandingYes>()
    var openCards = 0

    /** A yes that is not on the list of grants yet, and so cannot be withdrawn. */
    private var unlisted: StandingYes? = null

    /** The owner's own account of a yes. It holds [within] one task or one conversation, or with null always. */
    private data class StandingYes(val tool: String, val within: String?)

    /** Uses up the leave that covers an effect, if there is one. */
    fun hasAllowed(conversation: String, task: String, call: PlannedCall) = allowedCalls.remove(call.marker) ||
        listOf(task, conversation, null).any { StandingYes(call.tool, it) in standing }

    /** One yes covers all that an undo takes back. */
    fun hasAllowedUndo(marker: String) = marker in allowedCalls

    fun seeListed() {
        unlisted = null
    }

    fun withdrawAll() {
        standing.retainAll(setOfNotNull(unlisted))
        with(world.core.grants) { withdraw(all()) }
    }

    override suspend fun approve(request: ApprovalRequest): ApprovalReply? = card {
        val call = request.call
        val marker = call.id.substringBefore('#')
        val task = marker.removePrefix("mark-").substringBeforeLast('-')
        val isWarned = "may repeat it" in request.why.english && world.bug != Bug.WarningNotShown
        val answer = when {
            isWarned && marker in world.acted -> Answer.Reject
            else -> (request.choices + request.choices.first() + null).random(world.random)
        }
        if (answer == Answer.Once || answer == Answer.Remember) allowedCalls += marker
        val yes = when (answer) {
            Answer.ForTask -> StandingYes(call.tool, task)
            Answer.ForConversation -> StandingYes(call.tool, call.conversationId)
            Answer.Always -> StandingYes(call.tool, within = null)
            else -> null
        }
        if (yes != null) standing += yes
        unlisted = yes
        (if (world.bug == Bug.NoMeansYes) request.choices.first() else answer)?.let(::ApprovalReply)
    }

    override suspend fun askFor(need: Need) = card {
        when (world.random.nextInt(3)) {
            0 -> Attendant.Refusal.Declined
            1 -> awaitCancellation()
            else -> world.phone.meet(need).let { awaitCancellation() }
        }
    }

    override suspend fun takeOver(handover: Handover) = null

    override suspend fun answer(questions: List<Question>) = emptyList<QuestionAnswer>()

    private suspend fun <T> card(answer: suspend () -> T): T = try {
        openCards++
        delay(world.random.nextLong(8_000))
        world.step()
        answer()
    } finally {
        openCards--
    }
}
