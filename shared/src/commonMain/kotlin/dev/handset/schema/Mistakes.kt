package dev.handset.schema

import dev.handset.words.words

/** What a form says beside a field whose value is wrong. */
internal object Mistakes {
    val blank = words("fault_blank", "Fill this in.")
    val choose = words("fault_choose", "Choose one.")
    val addOne = words("fault_add_one", "Add at least one.")
    val tooMany = words("fault_too_many", "There are too many. Remove some.")
    val unknownKey = words("fault_unknown_key", "This does not belong here. Remove it.")
    val oneWay = words("fault_one_way", "Set exactly one of the alternatives here.")
    val incomplete = words("fault_incomplete", "Something here still has to be filled in.")
    val number = words("fault_number", "Give a number.")
    val wholeNumber = words("fault_whole", "Give a whole number.")
    val time = words("fault_time", "Give a time such as 7:30.")
    val date = words("fault_date", "Give a date and time such as 2027-01-11 08:30.")
    val past = words("fault_past", "This time has passed.")
    val order = words("fault_order", "The end must be after the start.")
    val leastAboveMost = words("fault_least_above_most", "The lowest value is above the highest.")
    val phone = words("fault_phone", "Give one phone number, such as +15550100.")
    val email = words("fault_email", "Give an email address.")
    val address = words("fault_address", "Give a whole public address, such as https://example.com.")

    fun tooLong(most: Int) = words("fault_long", "This can have at most {most} characters.", "most" to most)

    fun outside(least: Long, most: Long) =
        words("fault_range", "Give a number from {least} to {most}.", "least" to least, "most" to most)

    /** For a cause that has no translation. */
    fun other(why: String) = words("fault_other", "This cannot be used: {why}", "why" to why)
}
