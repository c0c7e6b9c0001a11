package dev.handset.tools.screen

import dev.handset.device.Node
import dev.handset.device.Trait
import dev.handset.schema.plainlyTyped

/** Its own words, each on one line. A description that only repeats the text is dropped. */
internal val Node.ownLabels: List<String>
    get() = if (!isShown || Trait.Password in traits) emptyList() else distinctLabels(listOf(text, description))

/** Without what says nothing to a reader: direction marks and their like, and the glyphs of icon fonts. */
internal fun distinctLabels(texts: List<String>): List<String> = texts.filter { it.isNotEmpty() }
    .map { it.replace(UNREADABLE, "").replace(LINE_BREAKS, " ").trim() }
    .filter { label -> label.any { it !in MODIFIERS && !it.isWhitespace() } }.distinct()

/** Labels use dashes, spaces, quotes and invisible marks that nobody types. */
internal fun comparable(text: String) = text.plainlyTyped().filter { it !in MODIFIERS }
    .replace(DASHES, "-").replace(SPACES, " ").replace('’', '\'').replace("…", "...").trim().lowercase()

/** Whether [part] stands in this whole, as "5" does in "5 new" and not in "15:30". */
internal fun String.hasWords(part: String): Boolean = generateSequence(indexOf(part)) { indexOf(part, it + 1) }
    .takeWhile { it >= 0 }.any { !continuesWord(it - 1, -1) && !continuesWord(it + part.length, 1) }

private fun String.continuesWord(index: Int, away: Int): Boolean {
    val next = getOrNull(index) ?: return false
    return next.isLetterOrDigit() || (next in ".,:" && getOrNull(index + away)?.isDigit() == true)
}

/** The joiners and the selectors of emoji. They shape what stands beside them, so a label keeps them. */
private const val MODIFIERS = "\u200c\u200d\ufe0e\ufe0f"

private val UNREADABLE = Regex("""(?![\u200c\u200d])[\p{Cf}\p{Co}\ufffc]""")
private val LINE_BREAKS = Regex("""[ \t]*[\n\r\t\u2028\u2029]\s*""")
private val DASHES = Regex("""\p{Pd}""")
private val SPACES = Regex("""[\s\p{Z}]+""")
