package dev.handset.schema

/** A regular expression in RE2's syntax. It runs in linear time, so no stranger's text can hold it up. */
internal interface TextPattern {
    val groupNames: List<String>

    /** The named groups of the first match in [text], or null if there is none. One that took no part is empty. */
    fun groupsIn(text: String): Map<String, String>?
}

/** [complaint] follows the name of the key that holds the pattern. */
internal class BadPattern(val complaint: String) : Exception(complaint)

/** Throws [BadPattern]. */
internal expect fun textPatternOf(source: String): TextPattern
