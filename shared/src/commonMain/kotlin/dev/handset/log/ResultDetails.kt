package dev.handset.log

import dev.handset.device.ExpectedPage
import dev.handset.policy.Money
import kotlinx.serialization.Serializable

/** What a result means, for Handset itself. The model gets only the prose, which can be reworded freely. */
@Serializable
data class ResultDetails(
    /** Arguments that name the call's target in any run, in place of its id. */
    val target: Map<String, String> = emptyMap(),
    /** The names of the people that it shows. */
    val people: List<String> = emptyList(),
    /** Whether the text that it typed was a password or the like. */
    val typedSecret: Boolean = false,
    /** The page that it touched, as it was before. */
    val page: ExpectedPage? = null,
    val committed: CommittedTouch? = null,
)

/** A touch in [app] that may have paid, sent or deleted, and the [amounts] that its page showed. */
@Serializable
data class CommittedTouch(val app: String, val control: String, val amounts: List<Money> = emptyList())
