package dev.handset.tools.apps

import dev.handset.capability.Carried
import dev.handset.capability.Consequence
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.ToolFacts
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.capability.wrongArguments
import dev.handset.device.Intent
import dev.handset.device.canReadScreen
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Matches
import dev.handset.schema.Mistakes
import dev.handset.schema.asciiRegex
import dev.handset.tools.comms.checkCallLink
import dev.handset.tools.files.GrantedPaths
import dev.handset.tools.quoted
import dev.handset.tools.screen.Display
import dev.handset.tools.screen.Screens
import dev.handset.tools.screen.comesTo
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonPrimitive
import kotlin.time.Duration.Companion.seconds

@Serializable
internal data class Launch(
    @Doc(APP_DOC) @Means(Meaning.App) val app: String,
    @Doc(WHERE_DOC) @Means(Meaning.Gesture) val screen: Display? = null,
)

internal fun appLaunch(screens: Screens) = plannedTool<Launch>(
    name = "app_launch",
    group = Group.Apps,
    risk = Risk.Write,
    description = "Open an app, and list its screen.",
    needsUnlock = true,
    facts = ToolFacts(causes = setOf(Consequence.AppInFront)),
    summary = { words("app_launch", "Open the app {app}", "app" to quoted(it.app)) },
) { (name, display) ->
    val app = screens.device.apps.named(name)
    val summary = words("app_launch_found", "Open {app}", "app" to app.title)
    val intent = Intent(Intent.MAIN, app.packageName)
    val plan = planToStart(screens, intent, display, summary)
    val expected = call.expects?.takeIf { screens.device.canReadScreen }
    plan.copy {
        val opened = plan.act()
        // An app comes back on the page where it was left, which is seldom where a rule's steps begin.
        val isElsewhere = expected != null && !screens.view(this, display).comesTo(expected, within = APP_SETTLES)
        if (isElsewhere) planToStart(screens, intent.copy(startsAnew = true), display, summary).act() else opened
    }
}

private val APP_SETTLES = 2.seconds

private const val URI = """[A-Za-z][A-Za-z0-9+.-]*:[^\x00-\x1f]{0,4000}"""
private const val URI_EXAMPLE = "a link with its scheme, such as https://example.com or geo:52.5,13.4"

/** These would hand files or a hidden intent to another app, past the checks of the file tools and the approval. */
private val HIDDEN_REACH =
    Regex("^(file|intent|android-app|javascript):|^content://dev\\.handset", RegexOption.IGNORE_CASE)

private fun checkedLink(link: String): String {
    if (HIDDEN_REACH.containsMatchIn(link)) invalidArguments("Such links are not opened. For a file, use share_to_app.")
    return link.substringBefore(':').lowercase() + ":" + link.substringAfter(':')
}

@Serializable
internal data class OpenLink(
    @Matches(URI, URI_EXAMPLE) @Means(Meaning.Url) val url: String,
    @Doc(APP_DOC) @Means(Meaning.App) val app: String? = null,
    @Doc(WHERE_DOC) @Means(Meaning.Gesture) val screen: Display? = null,
)

internal fun appOpenLink(screens: Screens) = plannedTool<OpenLink>(
    name = "app_open_link",
    group = Group.Apps,
    risk = Risk.Write,
    description = "Open a link or deep link in the app that takes it, and list its screen.",
    needsUnlock = true,
    facts = ToolFacts(causes = setOf(Consequence.AppInFront)),
    summary = { openingLink(checkedLink(it.url)) },
) { link ->
    val intent = Intent(Intent.VIEW, link.app?.let(screens.device.apps::named)?.packageName, checkedLink(link.url))
    planToStart(screens, intent, link.screen, openingLink(link.url)).copy(carries = Carried.Address(link.url))
}

private fun openingLink(url: String) = words("app_open_link", "Open the link {url}", "url" to quoted(url))

@Serializable
internal data class SendIntent(
    @Matches(
        """\w+(\.\w+)+""",
        "a full action such as android.settings.WIFI_SETTINGS",
    ) @Means(Meaning.Command) val action: String,
    @Matches(URI, URI_EXAMPLE) @Means(Meaning.Url) val data: String? = null,
    @Doc("A MIME type.") @Length(1, 100) @Means(Meaning.Widening) val type: String? = null,
    @Doc("Each is text, a number, true or false.") @Means(Meaning.Widening) val extras: Map<String, JsonPrimitive> =
        emptyMap(),
    @Doc(APP_DOC) @Means(Meaning.App) val app: String? = null,
    @Doc(WHERE_DOC) @Means(Meaning.Gesture) val screen: Display? = null,
) {
    val onlyOpensSettings
        get() = Regex("""android\.settings\.[A-Z_]+""").matches(action) && data == null && extras.isEmpty()

    val summary: Words
        get() {
            val details = listOfNotNull(data, type).map(::quoted) + extras.map { "${quoted(it.key)}=${it.value}" }
            val intent = (listOf(action) + details).joinToString(" ")
            return words("app_send_intent", "Send the intent {intent}", "intent" to intent)
        }
}

/** These act at once, with no screen of their own on which the user would confirm. */
private val ACTS_AT_ONCE = asciiRegex("""\.(CALL\w*|DELETE|(UN)?INSTALL_PACKAGE|MASTER_CLEAR|FACTORY_RESET)$""")

private val CALLS = asciiRegex("""\.CALL(_PRIVILEGED|_EMERGENCY)?$""")

internal fun appSendIntent(screens: Screens) = plannedTool<SendIntent>(
    name = "app_send_intent",
    group = Group.Apps,
    risk = Risk.Write,
    description = "Start an activity with an intent, such as a page of Settings, and list its screen.",
    needsUnlock = true,
    facts = ToolFacts(causes = setOf(Consequence.AppInFront)),
    summary = { it.apply { data?.let(::checkedLink) }.summary },
) { request ->
    val app = request.app?.let(screens.device.apps::named)?.packageName
    if (CALLS.containsMatchIn(request.action)) screens.device.checkCallLink(request.data)
    val intent = with(request) { Intent(action, app, data?.let(::checkedLink), type, extras) }
    val danger = words("why_acts_at_once", "This acts at once and cannot be undone, so it is asked each time.")
        .takeIf { ACTS_AT_ONCE.containsMatchIn(request.action) }
    planToStart(screens, intent, request.screen, request.summary, danger)
        .copy(carries = Carried.Anything().takeUnless { request.onlyOpensSettings })
}

@Serializable
internal data class Share(
    @Doc("$APP_DOC Default: the user chooses.") @Means(Meaning.App) val app: String? = null,
    @Length(1, 10_000) val text: String? = null,
    @Doc("Paths.") @Length(0, 20) @Means(Meaning.Path) val files: List<String> = emptyList(),
)

internal fun shareToApp(screens: Screens) = plannedTool<Share>(
    name = "share_to_app",
    group = Group.Apps,
    risk = Risk.Write,
    description = "Hand text or files to an app, on the main display. The app may still need a tap to send them.",
    needsUnlock = true,
    facts = ToolFacts(causes = setOf(Consequence.AppInFront, Consequence.NotificationPosted)),
    summary = {
        if (it.text == null && it.files.isEmpty()) wrongArguments("Give text or files.", Mistakes.incomplete)
        summaryOfSharing(it.text, it.files)
    },
) { share ->
    val files = share.files.map { GrantedPaths(screens.device.storage).existingFile(it).path }
    val intent = Intent(
        action = if (files.size > 1) Intent.SEND_MULTIPLE else Intent.SEND,
        packageName = share.app?.let(screens.device.apps::named)?.packageName,
        mimeType = if (files.isEmpty()) "text/plain" else null,
        extras = share.text?.let { mapOf(Intent.EXTRA_TEXT to JsonPrimitive(it)) }.orEmpty(),
        files = files,
    )
    planToStart(screens, intent, Display.Main, summaryOfSharing(share.text, files))
        .copy(carries = Carried.Anything())
}

private fun summaryOfSharing(text: String?, files: List<String>) =
    words("share_to_app", "Share {what}", "what" to (listOfNotNull(text) + files).joinToString(transform = ::quoted))
