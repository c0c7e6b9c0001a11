package dev.handset.sim.apps

import dev.handset.device.Intent
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Matches
import dev.handset.schema.Within
import dev.handset.sim.recorded.PagePath
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

/** An app of the simulated phone, as its YAML file gives it. In its texts, `{name}` stands for a value. */
@Serializable
data class SimApp(
    @SerialName("package") @Matches("""\w+(\.\w+)+""", "a package such as com.example.app") val packageName: String,
    @Length(1, 60) val label: String,
    val version: String = "1.0",
    val system: Boolean = false,
    @Doc("Whether the launcher shows it.") val icon: Boolean = true,
    val permissions: List<String> = emptyList(),
    @Doc("What {app.NAME} starts as.") val values: Map<String, String> = emptyMap(),
    @Doc("The app's own lists, as they start.") val lists: Map<String, List<Map<String, String>>> = emptyMap(),
    @Doc("The intents that it takes.") val opens: List<IntentFilter> = emptyList(),
    @Doc("By name. The app opens on the first.") val pages: Map<String, Page>,
)

@Serializable
data class IntentFilter(
    val action: String = Intent.VIEW,
    @Doc("How the intent's link starts. The page gets {link}, {rest}, {text} and {files}.") val link: String? = null,
    val page: String,
    @Doc("The MIME type that it must have.") val type: String? = null,
    @Doc("The phone's clock acts on it, and may show another page or none.") val clock: Boolean = false,
    @SerialName("do") @Doc("Run on that page, which also gets {link.path}, {link.PARAMETER} and {extra.NAME}.")
    val steps: List<Step> = emptyList(),
)

@Serializable
data class Page(
    val title: String = "",
    @Doc("Defaults for what the page is not given.") val values: Map<String, String> = emptyMap(),
    @Length(0, 200) val items: List<Item> = emptyList(),
    val dialog: Boolean = false,
    @Doc("Refuses screenshots, as with FLAG_SECURE.") val secure: Boolean = false,
    @Doc("Shows nothing to accessibility.") val blank: Boolean = false,
    @Doc("Milliseconds for which it shows only a spinner.") @Within(0, 600_000) val loads: Int = 0,
    @Doc("Instead of items: a dump of a real screen, in the app's folder.") val dump: String? = null,
    @Doc("The dump's screenshot. Without it, the dump is drawn.") val screenshot: String? = null,
    @Doc("The steps that lead on from the dump. Any other fails.") val paths: List<PagePath> = emptyList(),
)

/** Exactly one of the first six is given, and is the item's label. */
@Serializable
data class Item(
    val text: String? = null,
    val button: String? = null,
    val field: String? = null,
    val switch: String? = null,
    val slider: String? = null,
    val wheel: String? = null,
    @Doc("A second line.") val detail: String = "",
    @Doc("Its resource id.") val id: String = "",
    @Doc("The value that a field, switch, slider or wheel shows and sets.") val bind: String? = null,
    @Doc("A wheel's values. One such as 00..59 stands for the whole range.") val options: List<String> = emptyList(),
    @Doc("Repeats the item for each row of this list.") val each: String? = null,
    @Doc("Only the rows with exactly these values.") val where: Map<String, String> = emptyMap(),
    @Doc("Only the rows that contain this.") val search: String = "",
    @Doc("Shown when there is no row.") val empty: String? = null,
    @SerialName("if") @Doc(CONDITION) val onlyIf: String? = null,
    val unless: String? = null,
    val password: Boolean = false,
    val multiline: Boolean = false,
    @Within(1, 100_000) val maxLength: Int? = null,
    @Doc("The ways of typing that a field silently ignores.") val rejects: Set<Typing> = emptySet(),
    @Doc("Floats over the end of the page, covering what is there.") val floats: Boolean = false,
    @SerialName("do") @Doc("What a tap does, or enter in a field.") val steps: List<Step> = emptyList(),
) {
    val labels: List<String> get() = listOfNotNull(text, button, this.field, switch, slider, wheel)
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

/** Exactly one of the first ten is given. */
@Serializable
data class Step(
    @Doc("Opens this page, which inherits the values of this one and of the row.") val go: String? = null,
    @Doc("Closes this many pages.") @Within(1, 20) val back: Int? = null,
    val set: Map<String, String>? = null,
    @Doc("Adds a row to this list.") val add: String? = null,
    @Doc("Changes the row that was tapped, in this list.") val update: String? = null,
    @Doc("Removes the row that was tapped from this list.") val remove: String? = null,
    @Doc("Journals an effect of this kind.") val effect: String? = null,
    @Doc("Opens the app with this package.") val launch: String? = null,
    @Doc("Shows this as a toast.") val toast: String? = null,
    @Doc("Shows this as the page's error, and stops.") val fail: String? = null,
    @Doc("The values of the page, row or effect.") val with: Map<String, String> = emptyMap(),
    @SerialName("if") @Doc(CONDITION) val onlyIf: String? = null,
    val unless: String? = null,
) {
    val verbs: List<Any> get() = listOfNotNull(go, back, set, add, update, remove, effect, launch, toast, fail)
}

private const val CONDITION = "Either \"A == B\", or a text that counts as true unless it is empty or false."
