package dev.handset.sim.apps

import dev.handset.device.Intent
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Matches
import dev.handset.schema.SpeltOutElsewhere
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
    @Doc("The app's own lists, as they start. A row with \$times stands for so many.")
    val lists: Map<String, List<Map<String, String>>> = emptyMap(),
    @Doc("The intents that it takes.") val opens: List<IntentFilter> = emptyList(),
    @Doc("By name. The app opens on the first.") val pages: Map<String, Page>,
    @Doc("Of its bars and buttons, in quotes.") @Matches(COLOR, "a colour in quotes, such as \"#3b5bdb\"")
    val color: String? = null,
    @Doc("The icon that the launcher draws for it.") val logo: String? = null,
    @Doc(
        "Of the words that Android's own views bring, such as Cancel.",
    ) val language: AppLanguage = AppLanguage.English,
    @Doc("A bottom bar, which the pages in it show.") @Length(0, 5) val bar: List<BarEntry> = emptyList(),
)

@Serializable
enum class AppLanguage {
    @SerialName("en")
    English,

    @SerialName("zh")
    Chinese,
}

@Serializable
data class BarEntry(val page: String, val icon: String, @Doc("Without it, only the icon tells.") val label: String = "")

@Serializable
data class PopUp(
    @Doc("Usually a dialog or a sheet.") val page: String,
    @Doc("Milliseconds after the page has loaded.") @Within(0, 600_000) val after: Int = 0,
    @Doc("Each time that the page opens, and not just once.") val always: Boolean = false,
    @SerialName("if") @Doc(CONDITION) val onlyIf: String? = null,
    val unless: String? = null,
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
    @Doc("Rises from the bottom, over the page before.") val sheet: Boolean = false,
    @Doc("Drops from the top right corner, over the page before.") val menu: Boolean = false,
    @Doc("Items in the top bar, beside the title.") @Length(0, 4) @SpeltOutElsewhere val actions: List<Item> =
        emptyList(),
    @Doc("Items that stay above what scrolls.") @Length(0, 4) @SpeltOutElsewhere val top: List<Item> = emptyList(),
    @Doc("Items that stay below what scrolls.") @Length(0, 4) @SpeltOutElsewhere val bottom: List<Item> = emptyList(),
    @Doc("Its items are in a RecyclerView, and not in a ScrollView.") val recycler: Boolean = false,
    @Doc("Starts scrolled to its end, as a chat does.") val fromEnd: Boolean = false,
    @Doc("A page that comes over this one unasked.") val popup: PopUp? = null,
) {
    internal val isOverAnother get() = dialog || sheet || menu

    /** By the key that holds them. */
    internal val parts get() = mapOf("actions" to actions, "top" to top, "items" to items, "bottom" to bottom)

    internal val allItems get() = parts.values.flatten().flatMap { it.withInner }
}

/** Exactly one of the first eleven is given. */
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
    @Doc("Shows the page's spinner for so many milliseconds.") @Within(1, 600_000) val load: Int? = null,
    @Doc("Shows this as a toast.") val toast: String? = null,
    @Doc("Shows this as the page's error, and stops.") val fail: String? = null,
    @Doc("The values of the page, row or effect.") val with: Map<String, String> = emptyMap(),
    @SerialName("if") @Doc(CONDITION) val onlyIf: String? = null,
    val unless: String? = null,
) {
    val verbs: List<Any> get() = listOfNotNull(go, back, set, add, update, remove, effect, launch, load, toast, fail)
}

internal const val CONDITION =
    "\"A == B\", \"A > B\" of numbers, or a text that counts as true unless it is empty or false."

internal const val COLOR = "#[0-9a-fA-F]{6}"
