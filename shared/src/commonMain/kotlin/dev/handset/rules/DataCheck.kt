package dev.handset.rules

import dev.handset.capability.Meaning
import dev.handset.capability.Tool
import dev.handset.capability.ToolIndex
import dev.handset.rules.conditions.templatesAt
import dev.handset.rules.running.isTimeToWaitFor
import dev.handset.schema.Mistakes
import dev.handset.schema.Place
import dev.handset.schema.at
import dev.handset.schema.listAt
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonObject

/** Checks that each of a rule's placeholders will have a value. Each method throws `InvalidValue`. */
internal class DataCheck(private val rule: Rule, private val tools: ToolIndex) {
    /** [results] are the placeholders of the steps that have surely run by then. Null where no result can stand. */
    private class Text(val text: String, val place: Place, val results: Set<String>?, val meaning: Meaning? = null)

    private val ofTrigger = rule.dataNames + "time"
    private val placeholders = rule.placeholders

    fun checkNames() {
        for (text in allTexts()) {
            val unknown = placeholders.namesIn(text.text).find { it !in text.known } ?: continue
            val siblings = text.known.filter { it.substringBefore('.') == unknown.substringBefore('.') }
            val isOfTrigger = unknown.startsWith(OF_ITS_TRIGGER)
            val why = when {
                isOfTrigger -> "this trigger gives only ${ofTrigger.joinToString()}"
                text.results == null -> "only a later step can use a result"
                siblings.isEmpty() -> "no step has surely given that by then"
                else -> "that step gives only ${siblings.inBraces()}"
            }
            val words = if (isOfTrigger) RuleMistakes.noSuchData else RuleMistakes.noSuchResult
            reject(text.place, "uses {$unknown}, but $why", words)
        }
        for ((step, place) in rule.placedSteps()) {
            val until = (step as? WaitStep)?.until ?: continue
            if (placeholders.occurIn(until) || isTimeToWaitFor(until)) continue
            reject(place + "wait" + "until", "must be a time such as 7:30, or a date and time", Mistakes.time)
        }
    }

    /** A step that only reads has no other use than its result, so braces after it are meant to hold that. */
    fun checkSpelling() {
        val hasResults = rule.allSteps.dropLast(1).any { it.resultName != null || onlyReads(it) }
        for (text in allTexts()) {
            val rest = placeholders.replaceIn(text.text) { " " }
            val slip = misspeltPlaceholderIn(rest, text.meaning, rule.dataNames, hasResults) ?: continue
            val results = when {
                !text.results.isNullOrEmpty() -> ", and earlier steps give ${text.results.inBraces()}"
                hasResults -> ". To use a step's result, name it with as"
                else -> ""
            }
            val known = ofTrigger.map { OF_ITS_TRIGGER + it }.inBraces()
            val complaint = "has $slip, which is no placeholder. This trigger gives $known$results"
            reject(text.place, complaint, RuleMistakes.braces)
        }
    }

    private fun onlyReads(step: RuleStep) = step is CallStep &&
        tools.onPhone(step.tool)?.run { !descriptor.risk.hasEffect && !descriptor.needsUnlock } == true

    private val Text.known get() = ofTrigger.map { OF_ITS_TRIGGER + it } + results.orEmpty()

    private fun allTexts(): List<Text> = buildList {
        rule.action.agent?.let { add(Text(it, Place() + "action" + "agent", results = null)) }
        rule.conditions.templatesAt(CONDITIONS_PLACE).mapTo(this) { (at, text) -> Text(text, at, results = null) }
        val results = rule.action.steps.resultsBefore(tools)
        for ((step, place) in rule.placedSteps()) {
            step.textsAt(place).mapTo(this) { it.of((step as? CallStep)?.tool, results.getValue(place)) }
        }
        for ((tool, args) in rule.pinned) {
            val fixed = args.textsAt(Place() + "pinned" + tool).filter { it.text != ANY.content }
            fixed.mapTo(this) { it.of(tool, results = null) }
        }
    }

    private fun StepText.of(tool: String?, results: Set<String>?) =
        Text(text, place, results, tool?.let { tools.factsOf(it).arguments[argument] })
}

private fun Collection<String>.inBraces() = joinToString { "{$it}" }

/** The step's arguments with data that fits them, so that its tool can check the rest. */
fun Rule.sampleArgumentsOf(step: CallStep, tool: Tool): JsonObject = JsonObject(
    step.args.mapValues { (name, value) ->
        val schema = tool.descriptor.inputSchema.at("properties", name)
        val fitting = schema.listAt("enum").firstOrNull().textAt() ?: schema.textAt("minimum")
            ?: "true".takeIf { schema.textAt("type") == "boolean" }
        mapText(value) { template ->
            if (tool.facts.arguments[name] == Meaning.Url && placeholders.isAllOf(template)) return@mapText SAMPLE_URL
            placeholders.replaceIn(template) { fitting ?: SAMPLE_DATA[it.substringAfter('.')] ?: SAMPLE }
        }
    },
)

private const val SAMPLE_URL = "https://example.com/"
