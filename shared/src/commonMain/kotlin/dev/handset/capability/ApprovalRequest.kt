package dev.handset.capability

import dev.handset.policy.Answer
import dev.handset.policy.Scope
import dev.handset.words.Words
import dev.handset.words.inLines

/** One call on a card. [summary] says what will happen. */
data class ApprovalItem(val call: Call, val summary: Words, val supplement: CardSupplement? = null)

/** More about a call, for the person's own eyes. It is no part of the card's text, which is stored and passed on. */
interface CardSupplement

/**
 * What the person is asked. The first of the [items] waits for the answer, and the others share its card.
 * [why] says why it needs their word, and what a yes covers: the [scopes]. A person is shown it as a [CardText].
 */
data class ApprovalRequest(
    val items: List<ApprovalItem>,
    val why: Words,
    val choices: List<Answer>,
    val scopes: Set<Scope> = emptySet(),
    /** Its effect outlasts the task as the owner's own word, so no calling agent may answer it. */
    val isOwnersAlone: Boolean = false,
) {
    val call: Call get() = items.first().call

    /** For the record: each item on a line, which a line break in its own text cannot be told from. */
    val summary: Words
        get() = items.map { it.summary }.inLines()

    /** Nothing on it is dangerous, and a yes lasts. */
    val isRoutine get() = Answer.ForTask in choices

    /** The ways to say yes, the narrowest first. */
    val yeses: List<Answer> get() = choices - Answer.Reject
}
