package dev.handset.schema

import dev.handset.words.Words

/**
 * A kind of text that people write in more ways than a pattern could list. [expected] completes "It must be …", and
 * [mistake] is what a form says of any other text.
 */
enum class Form(val expected: String, val mistake: Words) {
    /** It arrives as a 24-hour time. */
    TimeOfDay("a 24-hour time such as 7:30, or one with am or pm", Mistakes.time) {
        override fun read(text: String) = parseTimeOfDay(text)?.toString()?.let { time ->
            if (text.padStart(time.length, '0') == time) text else time
        }
    },

    Span("a length of time with its unit, such as 30s, 10m or 1h 30m", Mistakes.number) {
        override fun read(text: String) = text.trim().takeIf { parseSpan(it) != null }
    },

    /** It arrives as it is dialled. */
    PhoneNumber("one phone number such as +15550100 (contacts_search finds it)", Mistakes.phone) {
        override fun read(text: String) = dialled(text)
    },
    ;

    /** Null if [text] is not of this form. */
    abstract fun read(text: String): String?
}
