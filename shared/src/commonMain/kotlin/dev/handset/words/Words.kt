package dev.handset.words

import kotlinx.serialization.Serializable

/**
 * Words for a person, as a value: the screens look [key] up in the user's language, and fill in the [args].
 * [template] is the English, with `{name}` for each argument. With no key, it is text that is shown as it is.
 */
@Serializable(with = WordsSerializer::class)
data class Words(val key: String?, val template: String, val args: Map<String, Words> = emptyMap()) {
    /** What the model, the command line and JSON get. */
    val english: String get() = worded(emptyMap())

    /** A key that [templates] lacks keeps its English. */
    fun worded(templates: Map<String, String>): String {
        if (key == null) return template
        if (args.isEmpty()) return templates[key] ?: template
        return PLACEHOLDER.replace(templates[key] ?: template) { found ->
            args[found.groupValues[1]]?.worded(templates) ?: found.value
        }
    }

    override fun toString() = english
}

private val PLACEHOLDER = Regex("""\{([A-Za-z]+)\}""")

/**
 * [key] and [english] must be literals, since a test compares them with the translations. An argument is [Words], or
 * else is shown as its text.
 */
fun words(key: String, english: String, vararg args: Pair<String, Any>) =
    Words(key, english, args.associate { (name, value) -> name to (value as? Words ?: verbatim("$value")) })

/** Text that no language changes: a name, a path, or what a server or the model said. */
fun verbatim(text: String) = Words(key = null, text)

/** As a list in a sentence. */
fun List<Words>.listed() = joined { first, rest ->
    words("listed", "{first}, {rest}", "first" to first, "rest" to rest)
}

/** As one sentence after another. */
fun List<Words>.inSequence() =
    joined { first, rest -> words("in_sequence", "{first} {rest}", "first" to first, "rest" to rest) }

/** Each on a line of its own. */
fun List<Words>.inLines() =
    joined { first, rest -> words("in_lines", "{first}\n{rest}", "first" to first, "rest" to rest) }

/** By halves, so that a long list is not deeply nested. */
fun List<Words>.joined(pair: (Words, Words) -> Words): Words = when (size) {
    0 -> verbatim("")
    1 -> first()
    else -> pair(take(size / 2).joined(pair), drop(size / 2).joined(pair))
}
