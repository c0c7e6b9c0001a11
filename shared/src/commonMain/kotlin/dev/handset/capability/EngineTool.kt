package dev.handset.capability

import dev.handset.policy.Reads
import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.words.Words
import kotlinx.serialization.json.JsonElement

/** One of the engine's own tools, as far as it is known with no engine running. */
class EngineTool(
    val name: String,
    /** What modes and the settings switch it with, by its name on the wire. */
    val category: String? = null,
    /** No call of it changes anything. */
    val onlyLooks: Boolean = false,
    val writesFiles: Boolean = false,
    /** It runs a subagent, whose report is its result. */
    val delegates: Boolean = false,
    /** An agent rule may need leave to use it. */
    val isGrantable: Boolean = false,
    val facts: ToolFacts = ToolFacts(),
)

fun engineTool(name: String): EngineTool? = ENGINE_TOOLS.find { it.name == name }

/** Only the form of the name is known, since a server can change its tools at any time. */
fun isMcpTool(name: String) = MCP_TOOL_NAME.matches(name)

/** By the name of each MCP tool, the JSON Schema of its arguments. Null where that is not known. */
typealias ServerTools = Map<String, JsonElement?>

/** What the engine says of one call of its own tools or of an extension's, which only it can rate. */
class EngineRating(
    val risk: Risk,
    val why: Words,
    val summary: Words? = null,
    val reads: Reads? = null,
    /** Without that permission, Android shows empty folders and reports no error. */
    val needsFiles: Boolean = false,
    /** The address that it opens, or with a [destination] the text that it sends there. */
    val sends: String? = null,
    /** A search service or an MCP server. */
    val destination: Scope? = null,
    val staysOnPhone: Boolean = false,
    /** The programs that it runs, or the folder that it writes in. */
    val scopes: Set<Scope> = emptySet(),
) {
    /** A tool that does not say, as a plugin's does not, may do anything. */
    internal val carries: Carried?
        get() = when {
            sends != null -> destination?.let { Carried.Query(sends, it) } ?: Carried.Address(sends)
            staysOnPhone || !risk.hasEffect -> null
            else -> Carried.Anything(destination)
        }
}
