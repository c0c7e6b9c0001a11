package dev.handset.rules.editing

import dev.handset.rules.Rule
import dev.handset.rules.calls
import dev.handset.rules.texts
import dev.handset.schema.BadInput
import dev.handset.schema.BadLine
import dev.handset.schema.YamlFile
import dev.handset.schema.decodeText
import dev.handset.schema.readWhole
import dev.handset.schema.usingFile
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import okio.FileSystem
import okio.Path

private const val RULE_SUFFIX = ".handset.yaml"

val Rule.fileName: String
    get() = name.replace(NOT_IN_FILE_NAME, " ").trim().take(40).trim().ifEmpty { "automation" } + RULE_SUFFIX

private val NOT_IN_FILE_NAME = Regex("""[^\p{L}\p{M}\p{N}-]+""")

/** Whether a file that was shared is meant as a rule, though it may be a broken one. Apps rename files at will. */
fun FileSystem.holdsRule(path: Path): Boolean {
    if (path.name.endsWith(RULE_SUFFIX, ignoreCase = true)) return true
    if (usingFile(path) { metadata(path).size ?: 0 } > MAX_SNIFFED) return false
    val bytes = readWhole(path, YamlFile.LIMIT_MIB)
    val text = bytes.decodeText()
    if (RULE_KEYS.any { it !in text }) return false
    return try {
        (YamlFile(path, bytes).content as? JsonObject)?.keys?.containsAll(RULE_KEYS) == true
    } catch (_: BadInput) {
        // Prose that only quotes a rule is no YAML either.
        path.name.substringAfterLast('.').lowercase() in setOf("yaml", "yml") &&
            RULE_KEYS.all { key -> text.lineSequence().any { it.startsWith("$key:") } }
    }
}

private val RULE_KEYS = listOf("name", "trigger", "action")
private const val MAX_SNIFFED = 256 * 1024L

/** Only its keys and their types are checked, since the editor can mend the rest. Throws [BadInput]. */
fun FileSystem.readRuleFile(path: Path): Rule {
    val bytes = readWhole(path, YamlFile.LIMIT_MIB)
    return try {
        YamlFile(path, bytes).decode(Rule.serializer())
    } catch (bad: BadInput) {
        val name = "file" to path.name
        if (bad !is BadLine) {
            throw BadInput(words("import_no_text", "{file} is not an automation, since it is not text.", name))
        }
        val details = arrayOf("line" to bad.line, "why" to bad.why)
        throw BadInput(
            words("import_bad", "{file} cannot be read as an automation. Line {line}: {why}", name, *details),
        )
    }
}

/** What someone who gets the rule's file would learn of its owner. */
fun Rule.personalDetails(): List<Words> {
    val json = RuleDraft.of(this).with(placeAt("tokenBudget"), null).json
    val keys = keysIn(json)
    val prose = texts(json).map { it.replace(DATE_OR_COORDINATE, " ") }
    val namesSender = json.valueAt(TRIGGERS)?.let { "from" in keysIn(it) || "title" in keysIn(it) } == true
    val goesSomewhere = calls.any { it.tool == "navigate" || "place" in it.args || "location" in it.args }
    return listOfNotNull(
        words("share_numbers", "phone numbers").takeIf { prose.any(PHONE_NUMBER::containsMatchIn) },
        words("share_people", "names or email addresses").takeIf { namesSender || prose.any(EMAIL::containsMatchIn) },
        words("share_places", "places")
            .takeIf { "latitude" in keys || goesSomewhere || texts(json).any(COORDINATES::containsMatchIn) },
        words("share_networks", "names of networks or devices")
            .takeIf { keys.any { it == "ssid" || it == "device" || it == "bluetoothDevice" } },
    )
}

private fun keysIn(value: JsonElement): Set<String> = when (value) {
    is JsonObject -> value.keys + value.values.flatMap(::keysIn)
    is JsonArray -> value.flatMap(::keysIn).toSet()
    else -> emptySet()
}

private val DATE_OR_COORDINATE = Regex("""[0-9]{4}-[0-9]{2}-[0-9]{2}|^-?[0-9]{1,3}\.[0-9]+$""")
private val PHONE_NUMBER = Regex("""(?:\p{Nd}[ ()-]{0,2}){6}\p{Nd}""")
private val EMAIL = Regex("""[^ @]@[^ @.]+\.[^ @]""")
private val COORDINATES = Regex("""[0-9]\.[0-9]{3,}, ?-?[0-9]{1,3}\.[0-9]{3}""")

/** [wanted], or that with the first number which makes it free. */
fun freeRuleName(wanted: String, isTaken: (String) -> Boolean): String {
    val numbered = generateSequence(2) { it + 1 }.map { "${wanted.take(MAX_STEM).trim()} ($it)" }
    return (sequenceOf(wanted) + numbered).first { !isTaken(it) }
}

/** Leaves room for the number in a name of 80 characters. */
private const val MAX_STEM = 74
