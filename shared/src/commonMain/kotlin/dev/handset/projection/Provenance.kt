package dev.handset.projection

import dev.handset.schema.parseJsonOrNull

/**
 * Whether [text] came from the user, or is an address that stood whole in a message or a page.
 * Otherwise the model made it up, and may have put private data into it.
 */
fun Transcript.wasGiven(text: String): Boolean {
    val wanted = bare(text)
    val steps = rows.filterIsInstance<Row.Step>()
    if (rows.any { it is Row.Prompt && it.text.contains(wanted, ignoreCase = true) }) return true
    // A tool may repeat its arguments, which would pass the model's own words off as read.
    val first = steps.find { it.shows(wanted) || wanted in parseJsonOrNull(it.arguments).toString() } ?: return false
    return wanted !in parseJsonOrNull(first.arguments).toString()
}

/** Tools that show only what the model cannot write, as it can a file or a field. */
private val UNWRITABLE = Regex("sms_read|notification_list|web_fetch|web_search|browser_(open|read|click|scroll|back)")

/** Without `\w`, which on Android takes the Chinese around an address too. */
private val ADDRESS =
    Regex("""[A-Za-z0-9_-]+(?:\.[A-Za-z0-9_-]+)+[!#-'*-;=?-Z_a-z~]*|[a-z]+://[!#-'*-;=?-Z_a-z~]+""")

private fun Row.Step.shows(address: String) = UNWRITABLE.matches(tool) && result?.ok == true &&
    ADDRESS.findAll(result.text.replace("\\n", " ")).any { bare(it.value.trimEnd('.', ',', '!', '?')) == address }

private fun bare(address: String) = address.trim().removePrefix("https://").removePrefix("http://").removeSuffix("/")
