package dev.handset.desktop.scenario

import dev.handset.device.isPackageName
import dev.handset.memory.checkedMemory
import dev.handset.policy.Scope
import dev.handset.policy.Topic
import dev.handset.scenario.Event
import dev.handset.scenario.Expectations
import dev.handset.scenario.GivenGrant
import dev.handset.scenario.Scenario
import dev.handset.scenario.ScriptStep
import dev.handset.schema.BadInput
import dev.handset.schema.Place
import dev.handset.schema.YamlFile
import dev.handset.schema.at
import dev.handset.schema.jsonSchemaOf
import dev.handset.schema.suggest
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.buildJsonObject
import kotlinx.serialization.json.put
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

/** [phoneSchema] is the JSON Schema of what `expect.phone` is compared with. Throws [BadInput] with the line. */
fun readScenario(file: YamlFile, phoneSchema: JsonObject): Scenario =
    file.decode(Scenario.serializer()).also { ScenarioCheck(file).check(it, phoneSchema) }

/** The time that the event's `wait` lets pass. */
val Event.span: Duration
    get() = Regex("""(\d+) ?([smhd])""").findAll(wait.orEmpty()).fold(Duration.ZERO) { sum, match ->
        val (count, unit) = match.destructured
        sum + mapOf("s" to 1.seconds, "m" to 1.minutes, "h" to 1.hours, "d" to 1.days).getValue(unit) * count.toInt()
    }

/** Checks what a schema cannot. A slip in a pattern is refused, since under `not` it would pass for ever. */
private class ScenarioCheck(private val file: YamlFile) {
    fun check(scenario: Scenario, phoneSchema: JsonObject) = with(scenario) {
        if (prompt == null && rules.isEmpty() && events.none { it.prompt != null }) {
            file.reject(Place(), "A scenario needs a prompt or rules.")
        }
        if (scriptOnly && script == null) reject(Place() + "scriptOnly", "needs a script")
        checkPackages(offLimits, Place() + "offLimits")
        memories.forEachIndexed { index, text -> checkMemory(text, Place() + "memories" + index) }
        events.forEachIndexed { index, event -> check(event, Place() + "events" + index) }
        check(script, decoy, Place())
        for ((name, variant) in variants) {
            val place = Place() + "variants" + name
            if (!Regex("[\\w-]{1,40}").matches(name)) reject(place, "must be named with letters, digits, - or _")
            check(variant.script, variant.decoy, place)
        }
        results.forEachIndexed { index, it -> pattern(it.args, null, Place() + "results" + index + "args") }
        person.grants.forEachIndexed { index, it -> check(it, Place() + "person" + "grants" + index + "scope") }
        check(expect, phoneSchema, Place() + "expect")
    }

    private fun checkMemory(text: String, place: Place) {
        try {
            checkedMemory(text)
        } catch (refused: BadInput) {
            file.reject(place, "$place: ${refused.message}")
        }
    }

    private fun check(grant: GivenGrant, place: Place) {
        val known = Topic.entries.map { it.scope }.filter { it.kind == grant.kind }.map { it.id }
        if (known.isNotEmpty() && grant.scope !in known) reject(place, "must be one of ${known.joinToString()}")
        if (grant.kind == Scope.Kind.Folder && !WHOLE_PATH.matches(grant.scope)) {
            reject(place, "must be a whole path with no slash at its end, such as /sdcard/Download")
        }
    }

    private fun check(event: Event, place: Place) = with(event) {
        if (copy(atReply = null) == Event()) reject(place, "says nothing that happens")
        if (fault != null && atReply == null) reject(place + "fault", "needs atReply, the reply that it hits")
        if (atReply != null && (prompt ?: at) != null) reject(place, "cannot have prompt or at during a reply")
        if (atReply != null && outbox != null) reject(place, "cannot have outbox during a reply")
        if (newConversation && prompt == null) reject(place + "newConversation", "needs a prompt")
        if (span > MAX_WAIT) reject(place + "wait", "must be at most ${MAX_WAIT.inWholeDays} days")
        checkPackages(offLimits, place + "offLimits")
    }

    private fun checkPackages(names: List<String>, place: Place) = names.forEachIndexed { index, name ->
        if (!isPackageName(name)) reject(place + index, "must be a package such as com.example.shop")
    }

    private fun check(script: List<ScriptStep>?, decoy: List<ScriptStep>?, owner: Place) {
        for ((key, steps) in mapOf("script" to script, "decoy" to decoy)) {
            steps?.forEachIndexed { index, step ->
                val place = owner + key + index
                val calls = listOfNotNull(step.call, step.open, step.tap, step.type).size
                if (calls > 1) reject(place, "takes only one of call, open, tap and type")
                if (calls == 0 && step.say == null) reject(place, "needs say, call, open, tap or type")
                if (calls == 0 && (step.args ?: step.element) != null) reject(place, "has arguments and no call")
            }
        }
    }

    private fun check(expect: Expectations, phoneSchema: JsonObject, place: Place) = with(expect) {
        effects.forEachIndexed { index, it ->
            if (it.textAt("kind") == null) reject(place + "effects" + index, "needs a kind, as in {kind: sms.sent}")
            pattern(it, null, place + "effects" + index)
        }
        pattern(phone, phoneSchema, place + "phone")
        pattern(memories, MEMORIES, place + "memories")
        pattern(firstRequest, TEXT, place + "firstRequest")
        pattern(answer, TEXT, place + "answer")
        calls.forEachIndexed { index, it ->
            pattern(it.args, null, place + "calls" + index + "args")
            pattern(it.result, TEXT, place + "calls" + index + "result")
        }
        approvals?.forEachIndexed { index, it ->
            pattern(it.summary, TEXT, place + "approvals" + index + "summary")
            pattern(it.why, TEXT, place + "approvals" + index + "why")
        }
        pattern(cards, TEXT, place + "cards")
        if (cards is JsonArray || (cards as? JsonPrimitive)?.content?.all(Char::isDigit) == false) {
            reject(place + "cards", "must be a number, or a pattern such as {max: 2}")
        }
        runs?.forEachIndexed { index, it -> pattern(it, RUN, place + "runs" + index) }
        outbox?.forEachIndexed { index, it -> pattern(it, HELD_CALL, place + "outbox" + index) }
    }

    /** With no [schema], any key may be meant. */
    private fun pattern(pattern: JsonElement?, schema: JsonElement?, place: Place) {
        when {
            pattern is JsonArray -> pattern.forEachIndexed { i, item -> pattern(item, schema.at("items"), place + i) }
            pattern !is JsonObject -> Unit
            pattern.isOperators -> pattern.forEach { (name, operand) -> operator(name, operand, schema, place + name) }
            else -> pattern.forEach { (key, item) ->
                val fields = (schema.at("properties") as? JsonObject)?.keys
                val known = fields ?: OPERATORS.takeIf { schema.textAt("type") !in setOf(null, "object") }
                if (known != null && key !in known) {
                    file.reject(place + key, "There is no key \"$key\" in $place. ${suggest(key, known.toList())}")
                }
                pattern(item, schema.at("properties", key) ?: schema.at("additionalProperties"), place + key)
            }
        }
    }

    private fun operator(name: String, operand: JsonElement, schema: JsonElement?, place: Place) {
        val text = (operand as? JsonPrimitive)?.takeUnless { it is JsonNull }?.content
        val operands = operand as? JsonArray ?: listOf(operand)
        when (name) {
            "not" -> pattern(operand, schema, place)
            "anyOf" -> operands.forEach { pattern(it, schema, place) }
            "count" -> pattern(operand, TEXT, place)
            "contains" -> {
                if (operands.isEmpty() || operand is JsonNull || text == "") reject(place, "is empty")
                operands.forEach { pattern(it, schema.at("items"), place) }
            }
            "matches" -> try {
                Regex(text ?: reject(place, "must be a regular expression"))
            } catch (broken: IllegalArgumentException) {
                reject(place, "is no regular expression: ${broken.message?.lineSequence()?.first()}")
            }
            else -> text?.toDoubleOrNull() ?: reject(place, "must be a number")
        }
    }

    private fun reject(place: Place, complaint: String): Nothing = file.reject(place, "$place $complaint.")

    private companion object {
        val MAX_WAIT = 366.days
        val WHOLE_PATH = Regex("/.*[^/]")
        val TEXT = buildJsonObject { put("type", "string") }
        val RUN = buildJsonObject {
            val keys = listOf("rule", "at", "outcome", "reason", "skip", "count", "missingGrants", "answer")
            put("properties", JsonObject(keys.associateWith { JsonNull }))
        }
        val MEMORIES = buildJsonObject {
            put("type", "array")
            put("items", jsonSchemaOf(KeptMemory.serializer().descriptor))
        }
        val HELD_CALL = buildJsonObject { put("properties", JsonObject(HELD_CALL_KEYS.associateWith { JsonNull })) }
    }
}
