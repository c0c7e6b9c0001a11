package dev.handset.desktop

import dev.handset.capability.ENGINE_TOOLS
import dev.handset.capability.Meaning
import dev.handset.desktop.host.onFreshPhone
import dev.handset.rules.CallStep
import dev.handset.rules.Rule
import dev.handset.rules.RuleAction
import dev.handset.rules.RuleWording
import dev.handset.rules.triggers.BootTrigger
import dev.handset.rules.wording.dataLabelOf
import dev.handset.schema.at
import dev.handset.schema.listAt
import dev.handset.schema.textAt
import dev.handset.ui.words.onScreenIn
import dev.handset.words.Words
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

/** Each tool that a rule can have, with each of its arguments, as a step and as a pin, in both languages. */
class RuleWordingTest {
    private class Described(val name: String, val values: Map<String, List<JsonElement>>, val places: Set<String>)

    private val tools: List<Described> = onFreshPhone {
        val ofPhone = core.hub.descriptors.filter { !it.name.startsWith("rule_") }.map { tool ->
            val values = tool.inputSchema.at("properties")?.jsonObject.orEmpty().mapValues { valuesOf(it.value) }
            val facts = core.hub.index.factsOf(tool.name)
            Described(tool.name, values, facts.argumentsThatMean(Meaning.Path, Meaning.Url))
        }
        ofPhone + ENGINE_TOOLS.map { tool ->
            val names = tool.facts.arguments.keys + ENGINE_CONTENT[tool.name].orEmpty()
            Described(tool.name, names.associateWith { TEXTS }, tool.facts.argumentsThatMean(Meaning.Path, Meaning.Url))
        }
    }

    private fun valuesOf(schema: JsonElement?): List<JsonElement> = when (schema.textAt("type")) {
        "boolean" -> listOf(JsonPrimitive(true), JsonPrimitive(false))
        "integer", "number" -> listOf(JsonPrimitive(61), JsonPrimitive(62))
        "array" -> valuesOf(schema.at("items")).map { JsonArray(listOf(it)) }
        "object" -> TEXTS.map { JsonObject(mapOf("丙" to it)) }
        else -> schema.listAt("enum").ifEmpty { TEXTS }
    }

    private fun withStep(tool: String, args: Map<String, JsonElement>) =
        Rule("名", triggers = listOf(BootTrigger), action = RuleAction(listOf(CallStep(tool, args))))

    private fun withPin(tool: String, pin: Map<String, JsonElement>) = withStep(
        tool,
        pin,
    ).copy(action = RuleAction(agent = "去"), allowedTools = listOf(tool), pinned = mapOf(tool to pin))

    private fun faultsOf(words: Words): List<String> {
        val english = words.onScreenIn("en")
        val chinese = words.onScreenIn("zh")
        return listOfNotNull(
            english.takeIf(CODE::containsMatchIn),
            chinese.takeIf { CODE.containsMatchIn(it) || LATIN.containsMatchIn(it.replace(KEPT_IN_CHINESE, "")) },
        )
    }

    @Test
    fun everyValueOfEveryArgumentShowsInPlainWords() {
        assertTrue(tools.size > 90)
        val faults = mutableListOf<String>()
        for (tool in tools) {
            val all = tool.values.mapValues { it.value.first() }
            faults += faultsOf(RuleWording.whole(withStep(tool.name, emptyMap())))
            for ((name, values) in tool.values) {
                for (ruleOf in listOf(::withStep, ::withPin)) {
                    val said = values.map { RuleWording.whole(ruleOf(tool.name, all + (name to it))) }
                    faults += said.flatMap(::faultsOf)
                    val isTold = listOf("en", "zh").all { said.distinctBy { one -> one.onScreenIn(it) } == said }
                    if (!isTold) faults += "${tool.name} does not show its $name"
                }
                for (data in listOf("{trigger.text}", "{any}")) {
                    faults += faultsOf(RuleWording.whole(withPin(tool.name, mapOf(name to JsonPrimitive(data)))))
                }
                faults +=
                    faultsOf(RuleWording.whole(withStep(tool.name, all + (name to JsonPrimitive("{trigger.text}")))))
                val pinned = RuleWording.whole(withPin(tool.name, mapOf(name to JsonPrimitive("/甲/*")))).english
                if (("under \"/甲/\"" in pinned) != (name in tool.places)) faults += "${tool.name} mistakes its $name"
            }
        }
        assertEquals(emptyList(), faults.distinct().take(20))
    }

    @Test
    fun noTwoToolsHaveOneTitleAndAnUnknownOneIsNoticed() {
        for (language in listOf("en", "zh")) {
            val said = tools.map { RuleWording.whole(withStep(it.name, emptyMap())).onScreenIn(language) }
            assertEquals(emptyMap(), said.groupingBy { it }.eachCount().filterValues { it > 1 })
        }
        assertFalse(faultsOf(RuleWording.whole(withStep("new_tool", emptyMap()))).isEmpty())
    }

    @Test
    fun eachPartOfAResultHasALabel() {
        val parts = onFreshPhone { core.hub.descriptors.flatMap { core.hub.index.factsOf(it.name).gives } }
        assertContains(parts, "latitude")
        assertEquals(emptyList(), parts.flatMap { faultsOf(dataLabelOf(it)) })
    }

    @Test
    fun anExtensionsToolIsNamedAsItsServerNamesIt() {
        val pin = mapOf("repo_name" to JsonPrimitive("home/*"), "text" to JsonPrimitive("{any}"))
        assertContains(
            RuleWording.whole(withPin("mcp__forge__create_issue", pin)).english,
            """It may use "create issue" of the extension "forge", only with the "repo name" "home/*", with any "text".""",
        )
    }
}

private val TEXTS = listOf(JsonPrimitive("甲"), JsonPrimitive("乙"))
private val CODE = Regex("""[{}_]|\b(true|false|null)\b""")
private val LATIN = Regex("[A-Za-z]")
private val KEPT_IN_CHINESE = Regex("Wi-Fi|SIM|tokens")

/** The engine declares only the arguments that name a target. */
private val ENGINE_CONTENT = mapOf(
    "bash" to listOf("description", "timeoutMs"),
    "read" to listOf("offset", "limit"),
    "glob" to listOf("pattern"),
    "grep" to listOf("pattern", "include"),
    "write" to listOf("content"),
    "edit" to listOf("old_string", "new_string", "replace_all"),
    "web_search" to listOf("queries"),
)
