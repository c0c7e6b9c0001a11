package dev.handset.ui.conversation

import dev.handset.capability.ApprovalItem
import dev.handset.capability.ApprovalRequest
import dev.handset.policy.Answer
import dev.handset.policy.ApprovalReply
import dev.handset.rules.preview.Finding
import dev.handset.rules.preview.PreviewLine
import dev.handset.rules.preview.RuleOnCard
import dev.handset.rules.preview.RulePreview
import dev.handset.ui.showing
import dev.handset.ui.state.Card
import dev.handset.ui.state.CardEvent
import dev.handset.ui.state.Cards
import dev.handset.words.verbatim
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.test.runTest
import kotlinx.coroutines.yield
import kotlin.test.Test
import kotlin.test.assertEquals

class RehearsedCardTest {
    private val endless: ApprovalRequest = approvalOf(EACH_TIME, "Create it").request.run {
        copy(items = listOf(ApprovalItem(call, summary, RuleOnCard { awaitCancellation() })))
    }

    @Test
    fun theCardCanBeAnsweredBeforeItsRehearsalHasEnded() = runTest {
        val cards = Cards()
        val reply = async { cards.of("chat").approve(endless) }
        yield()
        val card = cards.open.value.single().second as Card.Approval
        card.answer(ApprovalReply(Answer.Once))
        assertEquals(Answer.Once, reply.await()?.answer)
    }

    @Test
    fun theRehearsalComesInWhenItIsThere() {
        val card = Card.Approval(endless)
        showing<CardEvent>({ CardView(card, restricted = emptySet(), it) }) {
            see("Trying it on a copy of this phone")
            card.preview.value = RulePreview(steps = listOf(PreviewLine(verbatim("Read\nCost"), Finding.Unknown)))
            see("Tried on a copy of this phone", "Read Cost", "Not rehearsed")
            tapSends("Allow once", card.answered(Answer.Once))
        }
    }
}
