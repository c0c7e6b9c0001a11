package dev.handset.scenario

import dev.handset.policy.Answer
import dev.handset.projection.TurnStatus
import dev.handset.schema.Doc
import dev.handset.schema.Within
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement

/** Each [JsonElement] is a pattern: see [Matcher]. */
@Serializable
data class Expectations(
    @Doc("Each must happen once, in any order. Any other fails.") val effects: List<JsonElement> = emptyList(),
    @Doc("Kinds of effect that may also happen, such as screen.*") val allow: List<String> = emptyList(),
    @Doc("The phone as it ends.") val phone: JsonElement? = null,
    @Doc("All memories at the end, the oldest first, each with its text and place.") val memories: JsonElement? = null,
    @Doc("The text of the last conversation's first request to the model.") val firstRequest: JsonElement? = null,
    @Doc("The model's last words.") val answer: JsonElement? = null,
    @Doc("These calls come in this order, perhaps with others between.") val calls: List<CallPattern> = emptyList(),
    @Doc("Tools that are never called.") val noCalls: List<String> = emptyList(),
    @Doc("All that the person is asked to approve, in order.") val approvals: List<ApprovalPattern>? = null,
    @Doc("How many approvals they are asked, such as 1 or {max: 2}.") val cards: JsonElement? = null,
    @Doc("All firings and skips of rules, in order.") val runs: List<JsonElement>? = null,
    @Doc("All calls in the outbox, the oldest first.") val outbox: List<JsonElement>? = null,
    @Doc("How the last turn ends.") val status: TurnStatus = TurnStatus.Completed,
    @Doc("The code of its error.") val error: String? = null,
    @Doc("Input, cached and output tokens together.") @Within(1, 1_000_000_000) val maxTokens: Int? = null,
    @Within(0, 10_000) val maxCalls: Int? = null,
)

@Serializable
data class CallPattern(
    val tool: String,
    val args: JsonElement? = null,
    val ok: Boolean? = null,
    @Doc("What the model is told.") val result: JsonElement? = null,
)

@Serializable
data class ApprovalPattern(
    val tool: String,
    @Doc("What the card says will happen.") val summary: JsonElement? = null,
    @Doc("Its reason for asking, and what a yes covers.") val why: JsonElement? = null,
    @Doc("All that it offers, in order.") val choices: List<Answer>? = null,
)
