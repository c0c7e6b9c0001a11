package dev.handset.projection

import dev.handset.log.AppEvent
import dev.handset.log.EngineEvent
import dev.handset.log.LogEvent
import dev.handset.log.text
import dev.handset.schema.at
import dev.handset.schema.parseJsonOrNull
import dev.handset.schema.textAt
import dev.handset.schema.withTextAt
import kotlinx.serialization.json.JsonElement

/** Finds what went, or was about to go, into a password field. It reads a conversation, and then its subagents. */
class PasswordFinder {
    private data class CallKey(val session: String, val id: String)

    private val found = mutableSetOf<String>()

    /** A subagent's call is marked in the conversation's log, and stands in its own. */
    private val markedForSubagents = mutableSetOf<CallKey>()

    private val untyped = mutableListOf<UntypedPasswords>()

    val passwords get() = Passwords(found + untyped.flatMap { it.all })

    fun read(session: String, events: Sequence<LogEvent>) = apply {
        // A model may use an id again, so each stands for the latest call.
        val typed = mutableMapOf<CallKey, String?>()
        val aimed = UntypedPasswords().also(untyped::add)
        fun mark(id: String, subagent: String? = null) {
            val call = CallKey(subagent ?: session, id)
            if (subagent != null) markedForSubagents += call
            typed[call]?.let(found::add)
        }
        for (event in events) {
            when (val data = event.data) {
                is EngineEvent.ToolCalled -> {
                    val args = parseJsonOrNull(data.arguments)
                    aimed.noteCall(data.name, args)
                    typed[CallKey(session, data.callId)] = textTypedBy(data.name, args)
                    if (CallKey(session, data.callId) in markedForSubagents) mark(data.callId)
                }
                is AppEvent.EffectIntended ->
                    typed[CallKey(data.subagent ?: session, data.callId)] = textTypedBy(data.tool, data.args)
                is AppEvent.ResultDetailed -> if (data.details.typedSecret) mark(data.callId, data.subagent)
                is AppEvent.ApprovalAnswered -> if (tellsOfPassword(data.summary)) mark(data.callId, data.subagent)
                is EngineEvent.ToolAnswered -> {
                    aimed.noteResult(data.result.text)
                    if (data.ok) typed[CallKey(session, data.callId)]?.let(aimed::noteTyped)
                    if (tellsOfPassword(data.result.text)) mark(data.callId)
                }
                else -> Unit
            }
        }
    }
}

/** Each tool that types, with the argument that it types. A test compares this with the tools. */
val TYPING_TOOLS = mapOf("screen_type" to "text", "browser_type" to "text")

fun textTypedBy(tool: String, args: JsonElement?): String? = TYPING_TOOLS[tool]?.let { args.textAt(it) }

/** Whether the card or the result of a typing call says so. Calls that were stored without details have only this. */
fun tellsOfPassword(text: String) = TELLING.containsMatchIn(text)

private val TELLING = Regex(
    "Type a (?:password|secret) into |Typed the password |A password cannot be read|Read back: .{0,300} holds ••••",
)

/** The same events with the same numbers, so that the engine can go on from them. */
fun Sequence<LogEvent>.without(passwords: Passwords): Sequence<LogEvent> {
    if (passwords.all.isEmpty()) return this
    val events = this
    return sequence {
        // From a reply's first chunk to its end, since the stream may have cut a password in pieces.
        val held = mutableListOf<LogEvent>()
        for (event in events) {
            held += event
            val isStreaming = held.first().data is EngineEvent.ChunkStreamed &&
                event.data !is EngineEvent.ReplyFinished && event.data !is EngineEvent.TurnEnded
            if (isStreaming) continue
            yieldAll(passwords.strikeReply(held))
            held.clear()
        }
        yieldAll(passwords.strikeReply(held))
    }
}

private fun Passwords.strikeReply(events: List<LogEvent>): List<LogEvent> {
    val struck = events.mapTo(mutableListOf()) { it.json }
    for (field in listOf("text", "argumentsDelta")) {
        val streams = struck.indices.filter { struck[it].textAt("data", "chunk", field) != null }
            .groupBy { struck[it].at("data", "chunk", "type") to struck[it].at("data", "chunk", "index") }
        for (places in streams.values) {
            val pieces = places.map { struck[it].textAt("data", "chunk", field).orEmpty() }
            for ((place, piece) in places.zip(strikeAcross(pieces, mayBeCut = true))) {
                struck[place] = struck[place].withTextAt(listOf("data", "chunk", field), piece)
            }
        }
    }
    return struck.map { LogEvent(strike(it)) }
}
