package dev.handset.sim.apps

import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Within
import dev.handset.schema.asciiRegex
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

/** Exactly one of the keys up to [card] is given, or else an [icon] stands alone. */
@Serializable
data class Item(
    val text: String? = null,
    val button: String? = null,
    val field: String? = null,
    val switch: String? = null,
    val slider: String? = null,
    val wheel: String? = null,
    val checkbox: String? = null,
    val radio: String? = null,
    val dropdown: String? = null,
    @Doc("Opens a calendar. Its value is like 2027-01-31.") val date: String? = null,
    @Doc("Opens two wheels. Its value is like 18:30.") val time: String? = null,
    @Doc("Text that is drawn, and is not in the tree.") val picture: String? = null,
    @Doc("The labels, which are the values too.") @Length(1, 5) val tabs: List<String>? = null,
    @Doc("Items side by side.") @Length(1, 8) val row: List<Item>? = null,
    @Doc("Items one under another, on a card.") @Length(1, 20) val card: List<Item>? = null,
    @Doc("By itself, a control or a sign with no text. On another item, it is only drawn.") val icon: String? = null,
    @Doc("The content description of an icon or a picture.") val description: String = "",
    @Doc("A second line.") val detail: String = "",
    @Doc("A text at the far end, such as an amount.") val trailing: String = "",
    @Doc("A name, whose first letter is drawn in a circle.") val avatar: String? = null,
    @Doc("Of its icon, avatar, picture or button, such as \"#e03131\".") val color: String? = null,
    val style: ItemStyle? = null,
    @Doc("The condition on which a bubble is the user's own.") val own: String? = null,
    @Doc("Its resource id.") val id: String = "",
    @Doc("The value that it shows and sets.") val bind: String? = null,
    @Doc("Of a wheel, radio or dropdown. One such as 00..59 stands for the whole range.")
    val options: List<String> = emptyList(),
    @Doc("Repeats the item for each row of this list.") val each: String? = null,
    @Doc("Only the rows with exactly these values.") val where: Map<String, String> = emptyMap(),
    @Doc("Only the rows that contain this.") val search: String = "",
    @Doc("Shown when there is no row.") val empty: String? = null,
    @Doc("Shows so many rows, and loads as many more at their end.") @Within(1, 1000) val batch: Int? = null,
    @Doc("Lays its rows out as tiles, so many across.") @Within(2, 6) val columns: Int? = null,
    @Doc("In a row, its percentage of the width.") @Within(5, 95) val width: Int? = null,
    @SerialName("if") @Doc(CONDITION) val onlyIf: String? = null,
    val unless: String? = null,
    val password: Boolean = false,
    val multiline: Boolean = false,
    @Within(1, 100_000) val maxLength: Int? = null,
    @Doc("The ways of typing that a field silently ignores.") val rejects: Set<Typing> = emptySet(),
    @Doc("Floats over the end of the page, covering what is there.") val floats: Boolean = false,
    @SerialName("do") @Doc("What a tap or a change does, or enter in a field.") val steps: List<Step> = emptyList(),
    @Doc("What a long press does.") val hold: List<Step> = emptyList(),
) {
    val labels: List<String>
        get() = listOfNotNull(text, button, this.field, switch, slider, wheel, checkbox, radio, dropdown, date, time)

    internal val kindsGiven get() = labels.size + listOfNotNull(picture, tabs, row, card).size

    internal val withInner: List<Item> get() = listOf(this) + (row ?: card).orEmpty().flatMap { it.withInner }

    internal val allOptions get() = options.flatMap(::expandOption)
}

@Serializable
enum class ItemStyle {
    @SerialName("filled")
    Filled,

    @SerialName("outlined")
    Outlined,

    @SerialName("heading")
    Heading,

    @SerialName("note")
    Note,

    @SerialName("bubble")
    Bubble,
}

@Serializable
enum class Typing {
    @SerialName("setText")
    SetText,

    @SerialName("connection")
    Connection,

    @SerialName("keyboard")
    Keyboard,

    @SerialName("keys")
    Keys,

    @SerialName("paste")
    Paste,
}

private val OPTION_RANGE = asciiRegex("""(\d{1,4})\.\.(\d{1,4})""")

private fun expandOption(option: String): List<String> {
    val (first, last) = OPTION_RANGE.matchEntire(option)?.destructured ?: return listOf(option)
    return (first.toInt()..last.toInt()).map { "$it".padStart(first.length, '0') }.ifEmpty { listOf(option) }
}
