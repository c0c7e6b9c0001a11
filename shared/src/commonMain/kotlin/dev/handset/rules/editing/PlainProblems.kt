package dev.handset.rules.editing

import dev.handset.schema.Problem
import dev.handset.words.Words
import dev.handset.words.words

internal val FILL_IN = words("fault_blank", "Fill this in.")
internal val NO_TIME = words("fault_time", "Give a time such as 7:30.")

/**
 * The checks write for the author of a file, and name its keys. This says the same to someone who sees a form.
 * What only a file can get wrong keeps the check's own sentence.
 */
internal fun Problem.inPlainWords(): Words {
    // What was typed is quoted in the sentence, and must not be taken for the complaint.
    val complaint = sentence.replace(QUOTATION, "")
    return PLAIN.firstOrNull { (phrases, _) -> phrases.split('|').any { it in complaint } }?.second
        ?: words(
            "fault_other",
            "This cannot be used: {why}",
            "why" to sentence.removePrefix("$place ").removePrefix("is wrong: "),
        )
}

private val QUOTATION = Regex("\"[^\"]*\"")

/** By phrases of the checks' sentences. The first that fits counts. */
private val PLAIN: List<Pair<String, Words>> = listOf(
    "which is no placeholder" to
        words("fault_braces", "What is in braces here is not data that it has. Take it out, and use Insert."),
    "this trigger gives only" to
        words("fault_no_such_data", "This holds data that none of the triggers gives. Take that out."),
    "only a later step|no step has surely|that step gives only" to
        words("fault_no_such_result", "This holds the result of a step that does not come before it."),
    "which is no tool|which no step can use|but a rule cannot" to
        words("fault_no_tool", "An automation cannot do this here. Remove it."),
    "is wholly the trigger's data" to
        words("fault_strangers_path", "A stranger could name any file here. Put a folder before the data."),
    "is chosen by an earlier result" to words(
        "fault_steered",
        "A stranger’s text could steer this result. Write it out, or limit its values under Settings and limits.",
    ),
    "would send private data" to
        words("fault_told", "This would send private data to anyone who sets it off. Name the sender in the trigger."),
    "since it is dangerous" to
        words("fault_dangerous", "This cannot be undone, so give the exact values that it may act on."),
    "must fix all that" to
        words("fault_open_target", "Add a limit for each thing that it acts on. Insert “Any value” to leave one open."),
    "is past" to words("fault_past", "This time has passed."),
    "must differ from" to words("fault_same_times", "The two times must differ."),
    "must not be above" to words("fault_least_above_most", "The lowest value is above the highest."),
    "must be data in braces" to words("fault_no_data", "Use Insert to choose the data to test."),
    "needs is, contains" to words("fault_no_test", "Add a condition that says what this data must be."),
    "names a group" to words("fault_group_name", "A group of this pattern has a name that is taken. Give it another."),
    ", or last" to words("fault_no_such_day", "That month has no such day."),
    "must be at most 24h" to words("fault_cooldown", "The pause can be at most 24 hours."),
    "must be at most 30 days" to words("fault_wait", "A wait can be at most 30 days."),
    "steps in all|has more than|must be a list of" to words("fault_too_many", "There are too many. Remove some."),
    "nested" to words("fault_nested", "This is nested too deep."),
    "needs either app or site" to words("fault_app_or_site", "Give either an app or a website."),
    "must be a host" to words("fault_host", "Give only the website’s name, such as shop.example."),
    "must be an amount" to words("fault_amount", "Give an amount with its currency, such as €20."),
    "one phone number" to words("fault_phone", "Give one phone number, such as +15550100."),
    "no email address" to words("fault_email", "Give an email address."),
    "regular expression|repeats too much|cannot ignore case" to
        words("fault_pattern", "This is not a regular expression that can be used."),
    "a date or time|with the year first|can be a range|Gregorian" to
        words("fault_date", "Give a date and time such as 2027-01-11 08:30."),
    "must be later than|cannot be earlier than|must be after" to
        words("fault_order", "The end must be after the start."),
    "must be a time" to NO_TIME,
    "must not be blank|cannot be blank|cannot be empty|is required" to FILL_IN,
    "Give either|not both|Give id, or" to words("fault_one_way", "Set exactly one of the alternatives here."),
    "is wrong: Give " to words("fault_incomplete", "Something here still has to be filled in."),
    "is wrong: url" to words("fault_address", "Give a whole public address, such as https://example.com."),
)
