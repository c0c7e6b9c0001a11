package dev.handset.sim.recorded

import dev.handset.device.Trait
import dev.handset.scenario.Redaction
import dev.handset.scenario.Replacement
import org.jsoup.nodes.Element

/** What could identify someone on [screens] or was typed there, with the stand-ins that a scenario's export gives. */
internal class PersonalText(
    private val screens: List<TakenScreen>,
    names: List<String>,
    hidden: List<String>,
    kept: List<String>,
) {
    private val typed = screens.flatMap { it.paths }.mapNotNull { it.type }

    private val passwords: List<String> = screens.flatMap { screen ->
        val spots by lazy { TouchSpots(treeOf(xmlOf(screen.hierarchy))) }
        screen.paths.filter { path -> path.type != null && path.within?.let { spots.isPasswordAt(it) } == true }
    }.mapNotNull { it.type }.distinct() - DROIDBOT_FILLERS

    private val texts = (screens.flatMap { textsOf(it.hierarchy) } + typed).distinct()
    private val redaction = Redaction(texts, names, hidden + passwords, kept)

    /** A password is not shown even to its owner, since a terminal's output is often kept. */
    val replacements: List<Replacement> = redaction.replacements.map { found ->
        val isPassword = passwords.any { it.equals(found.original, ignoreCase = true) }
        if (isPassword) found.copy(original = "a password") else found
    }

    /** Each text once, as it is left. */
    val textsLeft: List<String>
        get() = (screens.flatMap { textsOf(replacedIn(it.hierarchy)) } + typed.map(::replaced)).distinct()

    fun replaced(text: String) = redaction.redact(text)

    fun isIn(hierarchy: Element) = textsOf(hierarchy).any { replaced(it) != it }

    fun replacedIn(hierarchy: Element): Element = hierarchy.clone().apply {
        for (node in allElements) {
            for (name in TEXTS.filter(node::hasAttr)) {
                node.attr(name, if (node.isSecret(name)) masked(node.attr(name)) else replaced(node.attr(name)))
            }
        }
    }

    /** As long as the stand-in, for typing to read back. Other text there is a hint, or a password that shows. */
    private fun masked(shown: String): String {
        if (shown !in typed && shown.none { it in "•*●" }) return ""
        return "•".repeat(passwords.find { it.length == shown.length }?.let(::replaced)?.length ?: shown.length)
    }

    private fun textsOf(hierarchy: Element) =
        hierarchy.allElements.flatMap { node -> TEXTS.map(node::attr) }.filter { it.isNotEmpty() }

    private fun Element.isSecret(attribute: String) = attribute == "text" && attr("password") == "true"

    private companion object {
        val TEXTS = listOf("text", "content-desc", "hint", "state-description", "error")

        /** What DroidBot types into every field. */
        val DROIDBOT_FILLERS = setOf("HelloWorld", "Hello World")
    }
}

private fun TouchSpots.isPasswordAt(place: String) =
    pointOf(place)?.let(::fieldAt)?.traits?.contains(Trait.Password) == true
