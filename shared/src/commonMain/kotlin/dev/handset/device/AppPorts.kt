package dev.handset.device

import kotlinx.serialization.json.JsonPrimitive

data class InstalledApp(
    val packageName: String,
    val label: String,
    val version: String,
    val isSystem: Boolean,
    val hasLauncherIcon: Boolean,
)

fun isPackageName(text: String) = Regex("[A-Za-z][A-Za-z0-9_]*([.][A-Za-z0-9_]+)+").matches(text)

/** An intent for an activity. [files] are phone paths, which the port shares as content URIs. */
data class Intent(
    val action: String,
    val packageName: String? = null,
    val data: String? = null,
    val mimeType: String? = null,
    val extras: Map<String, JsonPrimitive> = emptyMap(),
    val files: List<String> = emptyList(),
    /** Closes the app's open pages first, as a launcher's shortcut does. */
    val startsAnew: Boolean = false,
) {
    companion object {
        /** With a package, it opens the app as its icon does. */
        const val MAIN = "android.intent.action.MAIN"
        const val VIEW = "android.intent.action.VIEW"
        const val SEND = "android.intent.action.SEND"
        const val SEND_MULTIPLE = "android.intent.action.SEND_MULTIPLE"
        const val SENDTO = "android.intent.action.SENDTO"
        const val SET_ALARM = "android.intent.action.SET_ALARM"
        const val DISMISS_ALARM = "android.intent.action.DISMISS_ALARM"
        const val SHOW_ALARMS = "android.intent.action.SHOW_ALARMS"
        const val SET_TIMER = "android.intent.action.SET_TIMER"
        const val SHOW_TIMERS = "android.intent.action.SHOW_TIMERS"
        const val EXTRA_TEXT = "android.intent.extra.TEXT"
    }
}

interface AppsPort {
    val ownPackage: String

    /** Throws [PermissionMissing] where the system would leave apps out. */
    fun installed(): List<InstalledApp>

    /** Null if it is not installed. It is cheap, and needs no permission. */
    fun find(packageName: String): InstalledApp?

    /** The permissions that the app holds, by Android's names. */
    fun permissionsOf(packageName: String): List<String>

    /** The texts that come with the app, in the phone's language. None is the user's. It may take a second. */
    fun shippedTexts(packageName: String): Set<String>

    /** The packages that take the intent. */
    fun handlers(intent: Intent): List<String>

    /** On the main display. False if no app takes the intent. */
    fun start(intent: Intent): Boolean
}
