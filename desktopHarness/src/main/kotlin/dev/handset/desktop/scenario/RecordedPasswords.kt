package dev.handset.desktop.scenario

import dev.handset.projection.Passwords
import dev.handset.projection.UntypedPasswords
import dev.handset.projection.tellsOfPassword
import dev.handset.projection.textTypedBy
import dev.handset.scenario.TraceStep
import dev.handset.schema.listAt
import dev.handset.schema.parseJsonOrNull
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

// A recording has a numbered mark for each typed password. A replay finds the password again where the model did: in
// the prompt, or in a tool's result.

private val MARK = Regex("""\[password [0-9]+]""")

/** The run's [calls] lack those of subagents, which only the messages show. */
internal fun Recording.withoutPasswords(calls: List<TraceStep.Call>): Recording {
    val marked = calls.filter { it.details?.typedSecret == true }.mapNotNull { textTypedBy(it.tool, it.args) }
    val told = exchanges.flatMap { typedIn(it.messages) + untypedIn(it.messages, calls) }
    val passwords = Passwords(marked + told).forOtherTexts.all
    val strikers = passwords.mapIndexed { index, password -> Passwords(listOf(password), "[password ${index + 1}]") }
    if (strikers.isEmpty()) return this
    return copy(
        exchanges = exchanges.map { exchange ->
            exchange.copy(
                messages = exchange.messages.map(strikers::strike),
                reply = strikers.strikeReply(exchange.reply),
            )
        },
    )
}

private fun typedIn(messages: List<JsonElement>): List<String> {
    val told = messages.filter { tellsOfPassword(it.textAt("content").orEmpty()) }.map { it.textAt("tool_call_id") }
    return messages.flatMap { it.listAt("tool_calls") }.filter { it.textAt("id") in told }.mapNotNull { call ->
        val arguments = parseJsonOrNull(call.textAt("function", "arguments").orEmpty())
        textTypedBy(call.textAt("function", "name").orEmpty(), arguments)
    }
}

private fun untypedIn(messages: List<JsonElement>, calls: List<TraceStep.Call>) = UntypedPasswords().apply {
    for (message in messages) {
        noteResult(message.textAt("content").orEmpty())
        for (call in message.listAt("tool_calls")) {
            val arguments = parseJsonOrNull(call.textAt("function", "arguments").orEmpty())
            noteCall(call.textAt("function", "name").orEmpty(), arguments)
        }
    }
    calls.filter { it.ok }.mapNotNull { textTypedBy(it.tool, it.args) }.forEach(::noteTyped)
}.all

internal class ReplayedPasswords(recording: Recording) {
    /** A mark, and a pattern for the text around it. */
    private val places = recording.exchanges.flatMap { it.messages }.filter { it.textAt("role") != "assistant" }
        .flatMap(::textsIn).flatMap(::placesIn).distinctBy { it.first }
    private val found = sortedMapOf<String, String>()

    /** The request as a recording would hold it. */
    fun takenFrom(asking: Asking): Asking {
        for ((mark, around) in places.filter { it.first !in found }) {
            val match = asking.messages.flatMap(::textsIn).firstNotNullOfOrNull(around::find) ?: continue
            found[mark] = match.groupValues[1]
        }
        val strikers = found.map { (mark, password) -> Passwords(listOf(password), mark) }
        return asking.copy(messages = asking.messages.map(strikers::strike))
    }

    /** A mark that was not found stays, as for a password that the model made up. */
    fun filledInto(exchange: Exchange) = exchange.copy(
        reply = exchange.reply.map { line ->
            val json = jsonIn(line)?.takeIf { MARK.containsMatchIn(line) } ?: return@map line
            val isArguments = "function_call_arguments" in json.textAt("type").orEmpty()
            val filled = json.mapTexts { key, text ->
                val isJson = isArguments || key == "arguments" || key == "partial_json"
                MARK.replace(text) { mark ->
                    val password = found[mark.value] ?: mark.value
                    if (isJson) "${JsonPrimitive(password)}".removeSurrounding("\"") else password
                }
            }
            lineLike(line, filled)
        },
    )

    private fun placesIn(text: String): List<Pair<String, Regex>> {
        val between = text.split(MARK)
        return MARK.findAll(text).toList().mapIndexed { index, mark ->
            val before = between[index].takeLast(CONTEXT).ifEmpty { null }?.let(Regex::escape) ?: "^"
            val after = between[index + 1].take(CONTEXT).ifEmpty { null }?.let(Regex::escape) ?: "$"
            mark.value to Regex("$before(.+?)$after")
        }
    }

    private companion object {
        const val CONTEXT = 30
    }
}

private fun List<Passwords>.strike(message: JsonElement) =
    message.mapTexts { _, text -> fold(text) { rest, passwords -> passwords.strike(rest) } }

/** The texts under one key are struck as one, since a stream may have cut a password in pieces. */
private fun List<Passwords>.strikeReply(lines: List<String>): List<String> {
    val events = lines.map(::jsonIn)
    val pieces = mutableMapOf<String, MutableList<String>>()
    for (event in events) event?.mapTexts { key, text -> text.also(pieces.getOrPut(key, ::mutableListOf)::add) }
    val struck = pieces.mapValues { (_, texts) ->
        fold(texts.toList()) { rest, passwords -> passwords.strikeAcross(rest) }.iterator()
    }
    return lines.zip(events) { line, event ->
        event?.let { lineLike(line, it.mapTexts { key, _ -> struck.getValue(key).next() }) }
            ?: fold(line) { rest, passwords -> passwords.strike(rest) }
    }
}

private fun jsonIn(line: String) = parseJsonOrNull(line.removePrefix(DATA)) as? JsonObject

private fun lineLike(line: String, json: JsonElement) = (if (line.startsWith(DATA)) DATA else "") + json

private fun textsIn(json: JsonElement) = buildList { json.mapTexts { _, text -> text.also(::add) } }

private val STRUCTURE = setOf("role", "type", "id", "name", "tool_call_id", "call_id", "finish_reason", "status")

private fun JsonElement.mapTexts(key: String = "", change: (key: String, text: String) -> String): JsonElement =
    when (this) {
        is JsonObject -> JsonObject(mapValues { it.value.mapTexts(it.key, change) })
        is JsonArray -> JsonArray(map { it.mapTexts(key, change) })
        is JsonPrimitive -> if (isString && key !in STRUCTURE) JsonPrimitive(change(key, content)) else this
    }
