package dev.handset.memory

import dev.handset.schema.BadInput
import dev.handset.schema.forSearch
import dev.handset.words.words

/** As it is kept. Throws [BadInput]. */
fun checkedMemory(typed: String): String {
    val text = tidied(typed)
    val complaint = when {
        text.none { it.isLetterOrDigit() } -> words("memory_empty", "The memory is empty.")
        text.length > MAX_MEMORY -> words(
            "memory_too_long",
            "A memory can have {most} characters. Shorten it, or make several.",
            "most" to MAX_MEMORY,
        )
        givesPassword(text) -> NO_PASSWORDS
        else -> return text
    }
    throw BadInput(complaint)
}

internal val NO_PASSWORDS =
    words("memory_password", "Handset does not remember passwords or codes. A password manager is the place for them.")

/** Only the subject may differ. Likeness would not do, since "likes" is nearly "dislikes", and one number another. */
internal fun isSameMemory(a: String, b: String) = gistOf(a) == gistOf(b)

internal fun gistOf(text: String): String {
    val plain = text.forSearch().trimEnd('.', '!', '。', ' ')
    val rest = plain.replaceFirst(SUBJECT, "")
    return if (rest == plain) plain else rest.replaceFirst(VERB_ENDING, "")
}

private val SUBJECT = Regex("^(?:(?:(?:the )?user|i)(?:'m|'s| am| is)? (?:an? )?|my |(?:用户|我)[是的]?)")
private val VERB_ENDING = Regex("(?<=^[a-z]{3,12})s(?= )")

private const val UNSPACED = """\p{script=Han}\p{script=Hiragana}\p{script=Katakana}\p{script=Thai}"""
private val WORD = Regex("""[$UNSPACED]|[\p{L}\p{N}\p{M}&&[^$UNSPACED]]+""")

/** Each character of a script with no spaces is a word. */
internal fun wordsIn(text: String): List<String> = WORD.findAll(text).map { it.value }.toList()

/** Whether [text] says only what the person wrote, in the words that any preference is put in. */
internal fun isMadeOfUsersWords(text: String, isUsers: (String) -> Boolean) = wordsIn(text).all { word ->
    word.forSearch() in PLAIN_WORDS || formsOf(word).any(isUsers)
}

private fun formsOf(word: String): List<String> {
    if (word.length < 3 || !word.all { it.isLetter() }) return listOf(word)
    val stems = ENDINGS.map(word::removeSuffix).filter { it.length >= 3 }.distinct()
    return stems.flatMap { stem -> ENDINGS.map { stem + it } }
}

private val ENDINGS = listOf("", "s", "e", "es", "ed", "ing", "t", "en")

internal val LANGUAGES = (
    "english german french spanish italian portuguese dutch polish russian turkish arabic hindi chinese mandarin " +
        "cantonese japanese korean british american simplified traditional"
    ).split(' ').toSet()

private val PLAIN_WORDS = LANGUAGES + wordsIn(
    "the a an user i me my m s t they their them is am are be has have do does don doesn not no and or of to in on " +
        "at for with when that it as by from than all any only always never please should want wants like likes " +
        "prefer prefers preferred preference use uses keep give answer answers reply replies respond responses " +
        "write speak language short brief briefly concise 用户我的是不要别总请用喜欢偏好希望回答复简短洁中英德文语和在时",
)

/** The words of a query, folded. Text with no spaces gives pairs of characters, since its words are not marked. */
internal fun termsOf(query: String): List<String> {
    val runs = RUN.findAll(query.forSearch()).map { it.value }.toList()
    val terms = runs.flatMap { if (wordsIn(it).size > 1) it.windowed(2) else listOf(it) }.distinct()
    return (terms - EMPTY_WORDS).ifEmpty { terms }
}

private val RUN = Regex("""[$UNSPACED]+|[\p{L}\p{N}\p{M}&&[^$UNSPACED]]+""")
private val EMPTY_WORDS = "the a an user s my i is of to in on at for and what 用户 我的".split(' ').toSet()

/** How many of [terms] start a word of this. */
internal fun String.countOf(terms: List<String>): Int {
    val spaced = wordsIn(forSearch()).joinToString(" ", prefix = " ")
    return terms.count { wordsIn(it).joinToString(" ", prefix = " ") in spaced }
}
