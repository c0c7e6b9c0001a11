package dev.handset.sim.apps

import dev.handset.sim.browser.SimVisit
import kotlinx.serialization.Serializable

typealias Values = Map<String, String>

/** The apps that a phone file added, what they hold, and which pages are open. */
@Serializable
data class UiState(
    val apps: List<SimApp> = emptyList(),
    /** A uiautomator dump, which a visit to [OpenPage.DUMP] shows. */
    val dump: String? = null,
    /** The path of the [dump]'s screenshot. */
    val picture: String? = null,
    /** Open pages, the front one last. The launcher lies under those of the main display. */
    val main: List<OpenPage> = emptyList(),
    /** Null while the background display is closed. */
    val background: List<OpenPage>? = null,
    /** By package, once they differ from what the app's file gives. */
    val values: Map<String, Values> = emptyMap(),
    val lists: Map<String, Map<String, List<Values>>> = emptyMap(),
    /** By list of the phone's, the highest id that it had when a row last went. */
    val lastIds: Map<String, Int> = emptyMap(),
    /** By package, the page that a recorded app opens on now that it has been left. */
    val opensOn: Map<String, String> = emptyMap(),
    /** By package, the modes of the app operations that are not `allow`. */
    val appOps: Map<String, Values> = emptyMap(),
    /** The pop-ups that have come, as `PACKAGE/PAGE`. */
    val poppedUp: Set<String> = emptySet(),
    /** The history of each tab of the agent's browser. The last visit is the page that it shows. */
    val tabs: Map<String, List<SimVisit>> = emptyMap(),
)

/** One open page. [scroll] is in pixels, [focus] names a field, and [readyAt] is when its spinner goes. */
@Serializable
data class OpenPage(
    val app: String,
    val page: String,
    val values: Values = emptyMap(),
    val scroll: Int = 0,
    val focus: String? = null,
    val readyAt: Long = 0,
    /** How many batches of a long list it has asked for. The last one comes at [batchAt]. */
    val batches: Int = 1,
    val batchAt: Long = 0,
    val hasPoppedUp: Boolean = false,
    val picker: OpenPicker? = null,
) {
    /** For when it shows other rows. */
    internal fun rewound() = copy(scroll = 0, focus = null, batches = 1, batchAt = 0)

    companion object {
        const val DUMP = ""
    }
}

/** The window of a dropdown, a date or a time. [draft] is what OK would set, and [turned] is in months or rows. */
@Serializable
data class OpenPicker(val owner: String, val draft: String = "", val turned: Int = 0)
