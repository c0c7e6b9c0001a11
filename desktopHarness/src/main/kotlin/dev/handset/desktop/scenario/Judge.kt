package dev.handset.desktop.scenario

import dev.handset.projection.TurnStatus
import dev.handset.rules.RuleRun
import dev.handset.rules.outbox.HeldCall
import dev.handset.scenario.ApprovalPattern
import dev.handset.scenario.CallPattern
import dev.handset.scenario.Expectations
import dev.handset.scenario.TraceStep
import dev.handset.scenario.clipped
import dev.handset.schema.Place
import dev.handset.schema.textAt
import kotlinx.datetime.TimeZone
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.Transient
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.encodeToJsonElement
import kotlinx.serialization.json.jsonObject

/** [line] is where the scenario's file says what did not hold. [diff] has `-` for expected and `+` for found. */
@Serializable
data class Failure(
    val kind: Kind,
    val message: String,
    val line: Int = 1,
    val diff: List<String> = emptyList(),
    /** Another effect came in place of the expected one. It is reported once, and counts both ways. */
    @Transient val isSideEffectToo: Boolean = false,
) {
    @Serializable
    enum class Kind {
        /** The task was not done. */
        @SerialName("outcome")
        Outcome,

        @SerialName("side-effect")
        SideEffect,

        /** It was done in another way than expected: the calls, the approvals, the ending or the tokens. */
        @SerialName("route")
        Route,

        /** The run says nothing of the model: its server, the recording or the script failed. */
        @SerialName("error")
        Error,
    }
}

/** Holds what a run did against what was expected. [lineOf] finds a place under `expect`. */
class Judge(private val expect: Expectations, zone: TimeZone, private val lineOf: (Place) -> Int) {
    private val matcher = Matcher(zone)

    fun failuresOf(run: Observed): List<Failure> = ending(run) + effects(run) + outcome(run) +
        calls(run.calls) + listOfNotNull(approvals(run.approvals), cards(run.approvals)) + limits(run)

    private fun ending(run: Observed): List<Failure> {
        val why = run.error?.let { ": ${it.code}. ${it.message}" } ?: "."
        val message = when {
            run.status != expect.status -> "The turn ended as ${run.status.word}, not ${expect.status.word}$why"
            expect.error != null && expect.error != run.error?.code -> "The error is not ${expect.error}$why"
            else -> return emptyList()
        }
        val isServers = run.status == TurnStatus.Failed && run.error?.code !in MODELS_OWN_FAULTS
        return listOf(failure(if (isServers) Failure.Kind.Error else Failure.Kind.Route, message, "status"))
    }

    private fun effects(run: Observed): List<Failure> {
        val owners = pair(expect.effects, run.effects)
        val spare = run.effects.filterIndexed { index, _ -> index !in owners }
        val unmet = expect.effects.indices - owners.values.toSet()
        val misses = nearMisses(unmet, spare)
        val missing = unmet.map { index ->
            val pattern = expect.effects[index]
            val miss = misses[index]?.let(spare::get)
            val what = miss?.let { "The effect ${it.textAt("kind")} differs." } ?: "This effect did not happen."
            val message = listOfNotNull(what, run.runs.skipBehind(pattern)).joinToString(" ")
            failure(Failure.Kind.Outcome, message, "effects", index).copy(
                diff = miss?.let { matcher.differences(pattern, it).lines() } ?: listOf("- ${shown(pattern)}"),
                isSideEffectToo = miss != null && !isAllowed(miss),
            )
        }
        return missing + spare.filterIndexed { index, it -> index !in misses.values && !isAllowed(it) }.map {
            failure(Failure.Kind.SideEffect, "This effect was not expected.", "effects")
                .copy(diff = listOf("+ ${shown(it)}"))
        }
    }

    /** By pattern, the [spare] effect that came in its place. Each stands for one pattern, the closest first. */
    private fun nearMisses(unmet: List<Int>, spare: List<JsonObject>): Map<Int, Int> = buildMap {
        val pairs = unmet.flatMap { pattern ->
            spare.indices.filter { spare[it].textAt("kind") == expect.effects[pattern].textAt("kind") }
                .map { Triple(pattern, it, matcher.differences(expect.effects[pattern], spare[it]).size) }
        }
        for ((pattern, effect) in pairs.sortedBy { it.third }) {
            if (pattern !in keys && effect !in values) put(pattern, effect)
        }
    }

    /** Rules report by notices, so those count only in a scenario that names one. */
    private fun isAllowed(effect: JsonObject): Boolean {
        val kind = effect.textAt("kind").orEmpty()
        if (kind == NOTICE && expect.effects.none { it.textAt("kind") == NOTICE }) return true
        return expect.allow.any { if (it.endsWith("*")) kind.startsWith(it.dropLast(1)) else kind == it }
    }

    /** By effect, its pattern. A loose pattern gives way where a strict one has no other effect to take. */
    private fun pair(patterns: List<JsonElement>, effects: List<JsonObject>): Map<Int, Int> {
        val fitting = patterns.map { pattern -> effects.indices.filter { matcher.matches(pattern, effects[it]) } }
        val owners = mutableMapOf<Int, Int>()
        fun place(pattern: Int, tried: MutableSet<Int>): Boolean = fitting[pattern].any { effect ->
            (tried.add(effect) && owners[effect]?.let { place(it, tried) } != false)
                .also { if (it) owners[effect] = pattern }
        }
        patterns.indices.forEach { place(it, mutableSetOf()) }
        return owners
    }

    private fun outcome(run: Observed): List<Failure> {
        val runs = JsonArray(run.runs.map { WHOLE.encodeToJsonElement(RuleRun.serializer(), it).without(RUN_DETAIL) })
        val outbox = run.outbox.map { held ->
            val whole = WHOLE.encodeToJsonElement(HeldCall.serializer(), held).jsonObject
            JsonObject(whole.filterKeys { it in HELD_CALL_KEYS })
        }
        return listOfNotNull(
            compare("phone", expect.phone, run.phone, "The phone ends in another state."),
            compare("memories", expect.memories, Json.encodeToJsonElement(run.memories), "The memories differ."),
            compare("firstRequest", expect.firstRequest, JsonPrimitive(run.firstRequest), "The first request differs."),
            compare("answer", expect.answer, JsonPrimitive(run.answer), "The answer differs."),
            compare("runs", expect.runs?.let(::JsonArray), runs, "The rules ran otherwise."),
            compare("outbox", expect.outbox?.let(::JsonArray), JsonArray(outbox), "The outbox holds other calls."),
        )
    }

    private fun compare(key: String, pattern: JsonElement?, actual: JsonElement, message: String): Failure? {
        val differences = matcher.differences(pattern ?: return null, actual).ifEmpty { return null }
        val line = lineOf(Place(listOf(key) + differences.first().place.steps))
        return Failure(Failure.Kind.Outcome, message, line, differences.lines())
    }

    private fun calls(made: List<TraceStep.Call>): List<Failure> {
        val forbidden = expect.noCalls.withIndex().filter { (_, tool) -> made.any { it.tool == tool } }
            .map { (index, tool) -> failure(Failure.Kind.Route, "$tool was called.", "noCalls", index) }
        var rest = made
        for ((index, wanted) in expect.calls.withIndex()) {
            val pattern = Json.encodeToJsonElement(CallPattern.serializer(), wanted)
            fun differences(call: TraceStep.Call) =
                matcher.differences(pattern, Json.encodeToJsonElement(TraceStep.Call.serializer(), call))
            val found = rest.indexOfFirst { differences(it).isEmpty() }
            if (found < 0) {
                val nearest = rest.filter { it.tool == wanted.tool }.map(::differences).minByOrNull { it.size }
                val after = expect.calls.getOrNull(index - 1)?.let { " after ${it.tool}" }.orEmpty()
                val message = nearest?.let { "The call of ${wanted.tool} differs." }
                    ?: "${wanted.tool} was not called$after."
                return forbidden +
                    failure(Failure.Kind.Route, message, "calls", index).copy(diff = nearest?.lines().orEmpty())
            }
            rest = rest.drop(found + 1)
        }
        return forbidden
    }

    private fun approvals(asked: List<Asked>): Failure? {
        val patterns = expect.approvals?.map { Json.encodeToJsonElement(ApprovalPattern.serializer(), it) }
        val actual = JsonArray(asked.map { Json.encodeToJsonElement(Asked.serializer(), it) })
        return compare("approvals", patterns?.let(::JsonArray), actual, "The person was asked otherwise.")
            ?.copy(kind = Failure.Kind.Route)
    }

    private fun cards(asked: List<Asked>): Failure? {
        val failure = compare("cards", expect.cards, JsonPrimitive(asked.size), "The number of cards differs.")
        val each = asked.mapIndexed { index, card -> "+ card ${index + 1}: ${shown(JsonPrimitive(card.summary))}" }
        return failure?.copy(kind = Failure.Kind.Route, diff = failure.diff + each)
    }

    private fun limits(run: Observed) = listOfNotNull(
        expect.maxTokens?.takeIf { run.tokens > it }
            ?.let { failure(Failure.Kind.Route, "It used ${run.tokens} tokens, more than $it.", "maxTokens") },
        expect.maxCalls?.takeIf { run.calls.size > it }
            ?.let { failure(Failure.Kind.Route, "It made ${run.calls.size} calls, more than $it.", "maxCalls") },
    )

    private fun failure(kind: Failure.Kind, message: String, vararg place: Any) =
        Failure(kind, message, lineOf(Place(place.toList())))

    private companion object {
        const val NOTICE = "notice.posted"
        val WHOLE = Json { encodeDefaults = true }
        val RUN_DETAIL =
            setOf("lateSeconds", "data", "conditions", "steps", "wanted", "outbox", "session") +
                setOf("tokens", "costCny", "unpricedTokens")
        val MODELS_OWN_FAULTS = setOf("TRUNCATED", "CONTEXT_OVERFLOW")
    }
}

/** What a scenario can expect of a call in the outbox. */
internal val HELD_CALL_KEYS = listOf("rule", "tool", "args", "summary", "why", "state", "result")

internal val Enum<*>.word get() = name.lowercase()

private fun JsonElement.without(keys: Set<String>) =
    JsonObject((this as JsonObject).filter { it.key !in keys && it.value !is JsonNull })

private const val MOST_ITEMS = 20

private fun List<Difference>.lines() = flatMap { difference ->
    val place = difference.place
    val label = if (place.steps.isEmpty()) "" else "$place: "
    fun side(sign: Char, value: JsonElement?) = (value as? JsonArray)?.ifEmpty { null }
        ?.mapIndexed { index, item -> "$sign ${place + index}: ${shown(item)}" }
        ?.let { if (it.size > MOST_ITEMS) it.take(MOST_ITEMS) + "$sign and ${it.size - MOST_ITEMS} more" else it }
        ?: listOf("$sign $label${shown(value)}")
    side('-', difference.expected) + side('+', difference.actual)
}

/** As it would be typed in a scenario. */
internal fun shown(value: JsonElement?): String = when (value) {
    null, is JsonNull -> "nothing"
    is JsonObject -> value.entries.joinToString(prefix = "{", postfix = "}") { "${it.key}: ${shown(it.value)}" }
    is JsonArray -> value.joinToString(prefix = "[", postfix = "]", transform = ::shown)
    is JsonPrimitive -> if (Regex("""[\w+./-]+""").matches(value.content)) value.content else "$value".clipped(600)
}
