package dev.handset.rules

import dev.handset.schema.InvalidValue
import dev.handset.schema.Place
import dev.handset.schema.problemAt
import dev.handset.words.Words
import dev.handset.words.words

/** [complaint] continues a sentence about [place], and [words] say the same in the editor. */
internal fun reject(place: Place, complaint: String, words: Words): Nothing =
    throw InvalidValue(listOf(problemAt(place, complaint, words)))

/** What the editor says of the mistakes that only a rule can have. */
internal object RuleMistakes {
    val braces = words("fault_braces", "What is in braces here is not data that it has. Take it out, and use Insert.")
    val noSuchData = words("fault_no_such_data", "This holds data that none of the triggers gives. Take that out.")
    val noSuchResult = words("fault_no_such_result", "This holds the result of a step that does not come before it.")
    val noData = words("fault_no_data", "Use Insert to choose the data to test.")
    val noTest = words("fault_no_test", "Add a condition that says what this data must be.")
    val noTool = words("fault_no_tool", "An automation cannot do this here. Remove it.")
    val nothingToUndo = words("fault_nothing_to_undo", "No step before this one changes anything. Move or remove it.")
    val sameTimes = words("fault_same_times", "The two times must differ.")
    val noSuchDay = words("fault_no_such_day", "That month has no such day.")
    val longPause = words("fault_cooldown", "The pause can be at most 24 hours.")
    val noSender = words("fault_no_sender", "This needs a text message, a call or a notification as a trigger.")
    val longWait = words("fault_wait", "A wait can be at most 30 days.")
    val nested = words("fault_nested", "This is nested too deep.")
    val pattern = words("fault_pattern", "This is not a regular expression that can be used.")
    val groupName = words("fault_group_name", "A group of this pattern has a name that is taken. Give it another.")
    val appOrSite = words("fault_app_or_site", "Give either an app or a website.")
    val host = words("fault_host", "Give only the website’s name, such as shop.example.")
    val amount = words("fault_amount", "Give an amount with its currency, such as €20.")
    val strangersPath =
        words("fault_strangers_path", "A stranger could name any file here. Put a folder before the data.")
    val steered = words(
        "fault_steered",
        "A stranger’s text could steer this result. Write it out, or limit its values under Settings and limits.",
    )
    val told =
        words("fault_told", "This would send private data to anyone who sets it off. Name the sender in the trigger.")
    val dangerous = words("fault_dangerous", "This cannot be undone, so give the exact values that it may act on.")
    val openTarget =
        words("fault_open_target", "Add a limit for each thing that it acts on. Insert “Any value” to leave one open.")
}
