package dev.handset.ui.state

import dev.handset.capability.ApprovalRequest
import dev.handset.capability.Attendant
import dev.handset.capability.CardText
import dev.handset.capability.Handover
import dev.handset.capability.HandoverAnswer
import dev.handset.capability.Need
import dev.handset.engine.Question
import dev.handset.engine.QuestionAnswer
import dev.handset.policy.ApprovalReply
import dev.handset.rules.preview.RuleOnCard
import dev.handset.rules.preview.RulePreview
import dev.handset.session.People
import dev.handset.session.Person
import dev.handset.ui.words.localized
import dev.handset.words.Words
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.launch
import kotlin.random.Random

/** Something that waits for the user. They are in the order in which they take the composer's place. */
sealed class Card<T>(internal val rank: Int) {
    /** No other card has it, in this process or a later one. */
    val id = Random.nextBytes(8).toHexString()
    internal val reply = CompletableDeferred<T>()

    /** Only the first answer counts. */
    fun answer(value: T) {
        reply.complete(value)
    }

    class Permission(val need: Need) : Card<Attendant.Refusal>(rank = 0)

    class Takeover(val instruction: String) : Card<HandoverAnswer>(rank = 0)

    class Approval(val request: ApprovalRequest) : Card<ApprovalReply>(rank = 1) {
        val text = CardText(request) { it.localized() }
        internal val pieces = piecesOf(text)
        internal val rule = request.items.first().supplement as? RuleOnCard

        /** What the [rule] would do, once that is known. */
        val preview = MutableStateFlow<RulePreview?>(null)
    }

    class Questions(val questions: List<Question>) : Card<List<QuestionAnswer>>(rank = 2)
}

/** The person as the app shows them: each question is a card in its conversation, until it is answered or withdrawn. */
class Cards : People {
    private val waiting = MutableStateFlow(emptyList<Pair<String, Card<*>>>())

    /** With their conversations. */
    val open: StateFlow<List<Pair<String, Card<*>>>> = waiting

    override fun of(conversationId: String) = object : Person {
        override suspend fun approve(request: ApprovalRequest) = coroutineScope {
            val card = Card.Approval(request)
            val rehearsal = launch { card.preview.value = card.rule?.preview() }
            show(conversationId, card).also { rehearsal.cancel() }
        }

        override suspend fun answer(questions: List<Question>) = show(conversationId, Card.Questions(questions))

        override fun inOwnLanguage(words: Words) = words.localized()

        override suspend fun askFor(need: Need) = show(conversationId, Card.Permission(need))

        override suspend fun takeOver(handover: Handover) =
            show(conversationId, Card.Takeover(handover.instruction.localized()))
    }

    private suspend fun <T> show(conversationId: String, card: Card<T>): T {
        val entry = conversationId to card
        waiting.update { all -> (all + entry).sortedBy { it.second.rank } }
        try {
            return card.reply.await()
        } finally {
            waiting.update { it - entry }
        }
    }
}
