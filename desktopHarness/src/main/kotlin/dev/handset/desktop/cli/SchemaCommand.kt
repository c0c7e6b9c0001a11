package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.types.choice
import dev.handset.rules.Rule
import dev.handset.scenario.Scenario
import dev.handset.schema.fileSchemaOf
import dev.handset.session.Mode
import dev.handset.sim.PhoneState
import dev.handset.sim.apps.SimApp
import dev.handset.sim.rehearsal.Life
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject

class SchemaCommand(surroundings: Surroundings) :
    Command("schema", "Print the JSON Schema of a kind of file, for editors.", surroundings) {
    private val kind by argument(help = FORMATS.keys.joinToString()).choice(FORMATS.keys.associateWith { it })

    override fun run() = terminal.printJson(publishedSchema(kind))
}

private val FORMATS = mapOf(
    "phone" to { fileSchemaOf(PhoneState.serializer().descriptor) },
    "app" to { fileSchemaOf(SimApp.serializer().descriptor) },
    "rule" to { fileSchemaOf(Rule.serializer().descriptor) },
    "life" to { fileSchemaOf(Life.serializer().descriptor) },
    "mode" to { fileSchemaOf(Mode.serializer().descriptor) },
    "scenario" to ::scenarioSchema,
)

private val PRETTY = Json {
    prettyPrint = true
    prettyPrintIndent = "  "
}

internal fun publishedSchema(kind: String): String {
    val dialect = "\$schema" to JsonPrimitive("https://json-schema.org/draft/2020-12/schema")
    return PRETTY.encodeToString(JsonObject(mapOf(dialect) + FORMATS.getValue(kind)()))
}

/** With the formats that a scenario holds put in their places. */
private fun scenarioSchema(): JsonObject {
    fun orName(schema: JsonObject) =
        mapOf("anyOf" to JsonArray(listOf(JsonObject(mapOf("type" to JsonPrimitive("string"))), schema)))
    val inner = mapOf(
        "phone" to fileSchemaOf(PhoneState.serializer().descriptor),
        "mode" to orName(fileSchemaOf(Mode.serializer().descriptor)),
        "rules" to mapOf("items" to JsonObject(orName(fileSchemaOf(Rule.serializer().descriptor)))),
    )
    val outer = fileSchemaOf(Scenario.serializer().descriptor)
    val properties = outer.getValue("properties").jsonObject
        .mapValues { (key, own) -> JsonObject(own.jsonObject + inner[key].orEmpty()) }
    return JsonObject(outer + ("properties" to JsonObject(properties)))
}
