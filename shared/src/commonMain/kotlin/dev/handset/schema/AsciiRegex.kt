package dev.handset.schema

/**
 * A regex in which `\d` and `\w` are ASCII, as they are on the JVM and in JSON Schema. Android reads them as Unicode,
 * and would let a full-width digit through to a parser that throws on it.
 */
fun asciiRegex(pattern: String) = Regex(pattern.replace(ESCAPE) { ASCII_CLASSES[it.value] ?: it.value })

private val ESCAPE = Regex("""\\.""")
private val ASCII_CLASSES = mapOf("\\d" to "[0-9]", "\\w" to "[A-Za-z0-9_]", "\\W" to "[^A-Za-z0-9_]")
