package dev.handset.rules.wording

import dev.handset.rules.RuleCommitment
import dev.handset.schema.parseJsonOrNull
import dev.handset.words.Words
import dev.handset.words.listed
import dev.handset.words.reworded
import dev.handset.words.words
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonObject

/**
 * The model and the author of a file are told of tools and grants by the names that they must write. This says the
 * same to somebody who has seen none of those.
 */
fun Words.inPlainTerms(): Words = reworded { part ->
    val key = part.key.orEmpty()
    fun text(name: String) = part.args[name]?.english.orEmpty()
    when {
        key == "run_lacks_tool" -> titleOf(text("tool"))
        key == "run_lacks_pin" -> callInWords(text("tool"), (parseJsonOrNull(text("args")) as? JsonObject).orEmpty())
        key == "run_lacks_commitment" -> touchInWords(text("touch")) ?: part
        NAMING_TOOLS.any(key::startsWith) -> part.copy(
            args = part.args.mapValues { (name, value) -> termInWords(name, value.english, text("tool")) ?: value },
        )
        else -> part
    }
}

/** A pause can come from a backup, which may hold anything. */
private fun touchInWords(json: String): Words? = try {
    words("lacks_touch", "Touch {touch}", "touch" to Json.decodeFromString<RuleCommitment>(json).inWords())
} catch (_: IllegalArgumentException) {
    null
}

private val NAMING_TOOLS = listOf("refused_", "gap_", "data_empty", "data_widens")

private fun termInWords(kind: String, term: String, tool: String): Words? = when (kind) {
    "tool" -> words("in_quotes", "\"{text}\"", "text" to titleOf(term))
    "placeholder" -> dataInWords(term.removeSurrounding("{", "}"))
    "argument", "arguments" -> term.split(" and ", " or ").map { labelOf(tool, it) }.listed()
    else -> null
}
